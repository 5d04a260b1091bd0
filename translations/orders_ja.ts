<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Cli</name>
    <message>
        <source>--caption goes with --hint.</source>
        <translation>--caption は --hint と一緒に指定してください。</translation>
    </message>
    <message>
        <source>--output must end in .png or .svg, but is “%1”.</source>
        <translation>--output には .png か .svg で終わる名前を指定してください（指定された名前は「%1」です）。</translation>
    </message>
    <message>
        <source>A figure shows one position, so only the first was drawn.</source>
        <translation>図にできる盤面は1つだけなので、最初の盤面だけを描きました。</translation>
    </message>
    <message>
        <source>Draw a position as PNG or SVG.</source>
        <translation>盤面を PNG または SVG の図にします。</translation>
    </message>
    <message>
        <source>The file to write, ending in .png or .svg.</source>
        <translation>書き出すファイル（末尾は .png か .svg）。</translation>
    </message>
    <message>
        <source>Add the next step.</source>
        <translation>次の一手を描き加えます。</translation>
    </message>
    <message>
        <source>With --hint, write the step&apos;s words below.</source>
        <translation>--hint と一緒に使い、図の下に解説を入れます。</translation>
    </message>
    <message>
        <source>The width in pixels (default: 900).</source>
        <translation>図の幅（ピクセル単位、既定は900）。</translation>
    </message>
    <message>
        <source>light (default), dark, or paper for black and white.</source>
        <translation>light（既定）、dark、または白黒の paper。</translation>
    </message>
    <message>
        <source>--givens takes a number or a range within 17-80, such as 24-28, not “%1”.</source>
        <translation>--givens には、17-80 の中の数か範囲（24-28 など）を指定してください。「%1」は使えません。</translation>
    </message>
    <message>
        <source>The pattern does not have the symmetry %1.</source>
        <translation>この配置には %1 の対称性がありません。</translation>
    </message>
    <message>
        <source>Stopped with %1 of %2 puzzles made.</source>
        <translation>%2問中%1問を作ったところで中止しました。</translation>
    </message>
    <message>
        <source>How many givens: a number, or a range such as 24-28.</source>
        <translation>初期数字の個数。24-28 のような範囲も指定できます。</translation>
    </message>
    <message>
        <source>Put the givens where this drawing or puzzle has them.</source>
        <translation>この図や問題と同じ位置に初期数字を置きます。</translation>
    </message>
    <message>
        <source>Search from scratch, even for a rare technique.</source>
        <translation>珍しい手筋でも、種になる問題を使わずに一から探します。</translation>
    </message>
    <message>
        <source>--large-print has one puzzle a page, so --per-page must be 1.</source>
        <translation>--large-print は1ページに1問なので、--per-page は 1 にしてください。</translation>
    </message>
    <message>
        <source>--section takes a level or a technique and a number, such as easy:12 or x-wing:4, not “%1”.</source>
        <translation>--section には、easy:12 や x-wing:4 のように、レベルか手筋と問題数を指定してください。「%1」は使えません。</translation>
    </message>
    <message>
        <source>Add a nudge for each puzzle at the back.</source>
        <translation>巻末に各問のヒントを付けます。</translation>
    </message>
    <message>
        <source>Add worked solutions, with a figure for each key step.</source>
        <translation>要所ごとの図が入った解説を付けます。</translation>
    </message>
    <message>
        <source>Add a QR code of each puzzle&apos;s 81-character line.</source>
        <translation>各問に、81文字の問題データを収めたQRコードを付けます。</translation>
    </message>
    <message>
        <source>One bold grid fills each page.</source>
        <translation>太字の盤面をページいっぱいに1問ずつ印刷します。</translation>
    </message>
    <message>
        <source>Two pages on each side of the paper, in the order for folding.</source>
        <translation>用紙の片面に2ページずつ、二つ折りの冊子になる順に並べます。</translation>
    </message>
    <message>
        <source>Begin with a cover that lists the contents.</source>
        <translation>目次入りの表紙を付けます。</translation>
    </message>
    <message>
        <source>Add lines for a name, a date and times.</source>
        <translation>名前・日付・タイムの記入欄を付けます。</translation>
    </message>
    <message>
        <source>Put the puzzles in rising difficulty.</source>
        <translation>問題をやさしい順に並べます。</translation>
    </message>
    <message>
        <source>Add N new puzzles of a level or a technique. It may be repeated.</source>
        <translation>レベルか手筋を指定して、新しい問題をN問加えます。何度でも指定できます。</translation>
    </message>
    <message>
        <source>Also keep the puzzles in the window&apos;s library, under their numbers.</source>
        <translation>印刷した問題を、同じ番号でライブラリにも保存します。</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>A pattern has 81 cells, with x for a given and a full stop for a blank. This one has %1.</source>
        <translation>配置は、初期数字を x、空きマスをピリオドにして81マス分書いてください。これは%1マスあります。</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Time ran out, so the section “%1” has %2 of its %3 puzzles.</source>
        <translation>時間切れのため、「%1」は%3問中%2問だけになりました。</translation>
    </message>
    <message>
        <source>%1, printed %2</source>
        <translation>%1（%2 印刷）</translation>
    </message>
    <message>
        <source>Nos. %1–%2</source>
        <translation>第%1～%2問</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>To begin: %1</source>
        <extracomment>%1 is a sentence, such as &quot;Look at row 6.&quot;</extracomment>
        <translation>はじめの一手：%1</translation>
    </message>
    <message>
        <source>Asking where each digit can go is enough to finish.</source>
        <translation>数字ごとに入る場所を探していけば、最後まで解けます。</translation>
    </message>
    <message>
        <source>When you are stuck, try %1: %2</source>
        <extracomment>%1 is a technique, and %2 a sentence such as &quot;Look at row 6.&quot;</extracomment>
        <translation>行き詰まったら「%1」の出番です。%2</translation>
    </message>
    <message>
        <source>Later on, it takes a forcing chain or net.</source>
        <translation>その先で、フォーシングチェーンかフォーシングネットが必要になります。</translation>
    </message>
    <message>
        <source>The hardest technique is %1.</source>
        <translation>いちばん難しい手筋は「%1」です。</translation>
    </message>
    <message>
        <source>Printing was stopped, so %1 was not written.</source>
        <translation>印刷を中止したため、%1 は書き出していません。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Worked solutions</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Singles lead to this position.</source>
        <translation>決まるマスを埋めていくと、この盤面になります。</translation>
    </message>
    <message>
        <source>Figure %1-%2: %3</source>
        <translation>図%1-%2&#x3000;%3</translation>
    </message>
    <message>
        <source>Figure %1-%2: %3, continued</source>
        <translation>図%1-%2&#x3000;%3（続き）</translation>
    </message>
    <message>
        <source>Singles finish the puzzle.</source>
        <translation>あとは、決まるマスを埋めていけば完成です。</translation>
    </message>
    <message>
        <source>The picture is too large to make.</source>
        <translation>画像が大きすぎて作れません。</translation>
    </message>
    <message>
        <source>Puzzles without exactly one solution were left out of “%1”: %2 in all, starting with No. %3.</source>
        <translation>「%1」のうち、解が1つに決まらない%2問を除きました（最初は第%3問です）。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 cannot be both required and left out.</source>
        <translation>「%1」を、必要な手筋と使わない手筋の両方には指定できません。</translation>
    </message>
    <message>
        <source>A puzzle that requires %1 has the level %2, not %3.</source>
        <translation>「%1」が必要な問題のレベルは、%3ではなく%2です。</translation>
    </message>
    <message>
        <source>No such puzzle can be finished without the techniques that are left out.</source>
        <translation>使わないことにした手筋なしでは、この条件の問題は解けません。</translation>
    </message>
    <message>
        <source>The pattern has %1 givens, which is outside the range ordered.</source>
        <translation>この配置の初期数字は%1個で、指定の範囲に入っていません。</translation>
    </message>
    <message>
        <source>No puzzle with this symmetry has from %1 to %2 givens.</source>
        <translation>この対称性では、初期数字が%1～%2個の問題は作れません。</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>点対称（180度）</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>回転対称（90度）</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>対角線対称</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>対称性なし</translation>
    </message>
    <message>
        <source>%1 is almost never required, so the generator takes no order for it.</source>
        <translation>「%1」が必要になる問題はほとんどないため、この手筋を指定して作ることはできません。</translation>
    </message>
    <message>
        <source>A puzzle needs at least 17 givens, and the pattern has %1.</source>
        <translation>初期数字は17個以上必要ですが、この配置には%1個しかありません。</translation>
    </message>
    <message>
        <source>The pattern leaves no cell blank.</source>
        <translation>この配置には空きマスがありません。</translation>
    </message>
    <message>
        <source>The pattern has two empty rows or columns through the same boxes. They could change places, so no puzzle on it has one solution.</source>
        <translation>同じブロックを通る2つの行（または列）が、どちらも空です。入れ替えても解になるため、この配置では解が1つに決まりません。</translation>
    </message>
</context>
<context>
    <name>tokisuji::GameExporter</name>
    <message>
        <source>Save a picture</source>
        <translation>画像の保存</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG 画像 (*.svg)</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png or .svg.</source>
        <translation>画像の名前は .png か .svg で終わるようにしてください。</translation>
    </message>
</context>
<context>
    <name>tokisuji::Menus</name>
    <message>
        <source>&amp;Generate puzzles to order…</source>
        <translation>条件を指定して問題を作る(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Copy as a picture</source>
        <translation>画像としてコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Save as a pict&amp;ure…</source>
        <translation>画像として保存(&amp;U)…</translation>
    </message>
</context>
<context>
    <name>tokisuji::OrderDialog</name>
    <message>
        <source>Givens on a &amp;pattern</source>
        <translation>初期数字の配置を指定する(&amp;P)</translation>
    </message>
    <message>
        <source>Puzzles to order</source>
        <translation>条件を指定して作る</translation>
    </message>
    <message>
        <source>Fewest givens</source>
        <translation>初期数字の下限</translation>
    </message>
    <message>
        <source>Most givens</source>
        <translation>初期数字の上限</translation>
    </message>
    <message>
        <source>&amp;Givens:</source>
        <translation>初期数字の個数(&amp;G):</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>レベル(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Requires:</source>
        <translation>必要な手筋(&amp;R):</translation>
    </message>
    <message>
        <source>&amp;Without:</source>
        <translation>使わない手筋(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Symmetry:</source>
        <translation>対称性(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Number of puzzles:</source>
        <translation>問題数(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Time limit in seconds:</source>
        <translation>制限時間［秒］(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Cl&amp;ear</source>
        <translation>クリア(&amp;E)</translation>
    </message>
    <message>
        <source>Click or drag to draw.</source>
        <translation>クリックかドラッグで描きます。</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>レベル指定なし</translation>
    </message>
    <message>
        <source>No technique in particular</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Open a pattern or a puzzle</source>
        <translation>配置または問題を開く</translation>
    </message>
    <message>
        <source>Givens: %1</source>
        <translation>初期数字 %1個</translation>
    </message>
    <message>
        <source>Making puzzles…</source>
        <translation>問題を作っています…</translation>
    </message>
    <message>
        <source>Time ran out with %1 of %2 puzzles made. A looser order or a longer time limit may find the rest.</source>
        <translation>%2問中%1問を作ったところで時間切れになりました。条件をゆるめるか制限時間を延ばすと、残りも見つかるかもしれません。</translation>
    </message>
    <message>
        <source>%1, made %2</source>
        <translation>%1（%2 作成）</translation>
    </message>
    <message>
        <source>&amp;Make and play</source>
        <translation>作って遊ぶ(&amp;M)</translation>
    </message>
</context>
<context>
    <name>tokisuji::PagePreview</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>Making puzzles: %1 of %2</source>
        <translation>問題を作っています（%2問中%1問）</translation>
    </message>
    <message>
        <source>There is nothing to print yet.</source>
        <translation>印刷する問題がまだありません。</translation>
    </message>
    <message>
        <source>Making puzzles…</source>
        <translation>問題を作っています…</translation>
    </message>
</context>
<context>
    <name>tokisuji::PatternEditor</name>
    <message>
        <source>This cell is to be given.</source>
        <translation>このマスには初期数字を置きます。</translation>
    </message>
    <message>
        <source>This cell is to be blank.</source>
        <translation>このマスは空けておきます。</translation>
    </message>
</context>
<context>
    <name>tokisuji::PrintDialog</name>
    <message>
        <source>&amp;Large print</source>
        <translation>大きな文字(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Folded booklet</source>
        <translation>二つ折りの冊子(&amp;F)</translation>
    </message>
    <message>
        <source>Co&amp;ver</source>
        <translation>表紙(&amp;V)</translation>
    </message>
    <message>
        <source>Name, &amp;date and time</source>
        <translation>名前・日付・タイム欄(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;QR codes</source>
        <translation>QRコード(&amp;Q)</translation>
    </message>
    <message>
        <source>Candidat&amp;es</source>
        <translation>候補数字(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Hints at the back</source>
        <translation>巻末にヒントを付ける(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Answers at the back</source>
        <translation>巻末に解答を付ける(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Worked solutions</source>
        <translation>図入りの解説を付ける(&amp;W)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
    <message>
        <source>There is nothing to print yet.</source>
        <translation>印刷する問題がまだありません。</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>ページを作っています…</translation>
    </message>
    <message>
        <source>The puzzles are in the library as the collection “%1”.</source>
        <translation>問題は、問題集「%1」としてライブラリに入っています。</translation>
    </message>
</context>
<context>
    <name>tokisuji::SectionList</name>
    <message>
        <source>Any level</source>
        <translation>レベル指定なし</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>外す(&amp;M)</translation>
    </message>
    <message>
        <source>In r&amp;ising difficulty</source>
        <translation>やさしい順に並べる(&amp;I)</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>収録する問題</translation>
    </message>
    <message>
        <source>Level or technique</source>
        <translation>レベルまたは手筋</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>問題の数</translation>
    </message>
    <message>
        <source>Add &amp;new puzzles</source>
        <translation>新しい問題を追加(&amp;N)</translation>
    </message>
    <message>
        <source>Add &amp;others</source>
        <translation>ほかから追加(&amp;O)</translation>
    </message>
    <message>
        <source>The current puzzle</source>
        <translation>今の問題</translation>
    </message>
    <message>
        <source>The current puzzle, with my digits</source>
        <translation>今の問題（入れた数字も）</translation>
    </message>
    <message>
        <source>Puzzles to order…</source>
        <translation>条件を指定して作る…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>ファイルから…</translation>
    </message>
    <message>
        <source>From a collection</source>
        <translation>問題集から</translation>
    </message>
    <message>
        <source>A section holds at most %1 puzzles, so the rest were left out.</source>
        <translation>一度に追加できるのは%1問までなので、残りは除きました。</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>Add the puzzles of a file</source>
        <translation>ファイルの問題を追加</translation>
    </message>
    <message>
        <source>Reading puzzles…</source>
        <translation>問題を読み込んでいます…</translation>
    </message>
    <message>
        <source>What could not be read was left out, first at line %1: %2</source>
        <translation>読み取れなかった部分は除きました（最初は%1行目）。%2</translation>
    </message>
</context>
</TS>
