<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en_GB">
<context>
    <name>Classroom</name>
    <message>
        <source>This game is not finished. Its review gives away mistakes and next steps, so it counts as help.</source>
        <translation>このゲームはまだ途中です。振り返ると間違いや次の一手がわかるため、ヒントとして数えます。</translation>
    </message>
    <message>
        <source>Review it</source>
        <translation>振り返る</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 を指定してください。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 には %2 から %3 までの整数を指定してください。「%4」は使えません。</translation>
    </message>
    <message>
        <source>There is no technique “%1”. The command “techniques” lists them.</source>
        <translation>「%1」という手筋はありません。一覧は techniques コマンドで確認できます。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 には %2 のいずれかを指定してください。「%3」は使えません。</translation>
    </message>
    <message>
        <source>Work on N threads (default: one for each core).</source>
        <translation>N スレッドで処理します（既定: コア数）。</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>1行に1つずつ JSON で出力します。</translation>
    </message>
    <message>
        <source>Puzzles done: %1</source>
        <translation>処理済み: %1問</translation>
    </message>
    <message>
        <source>Cannot write the output: %1</source>
        <translation>出力を書き込めません: %1</translation>
    </message>
    <message>
        <source>Write the puzzles in another format.</source>
        <translation>問題を別の形式で書き出します。</translation>
    </message>
    <message>
        <source>Usage: tokisuji-cli COMMAND [options] [FILE | PUZZLE | -]...</source>
        <translation>使い方: tokisuji-cli COMMAND [オプション] [FILE | PUZZLE | -]...</translation>
    </message>
    <message>
        <source>“tokisuji-cli COMMAND --help” lists a command&apos;s options.</source>
        <translation>各コマンドのオプションは「tokisuji-cli COMMAND --help」で確認できます。</translation>
    </message>
    <message>
        <source>en or ja (default: the system&apos;s language).</source>
        <translation>en または ja（既定: システムの言語）。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>What to read (default: standard input).</source>
        <translation>読み込むファイルまたは問題（既定: 標準入力）。</translation>
    </message>
    <message>
        <source>Usage: tokisuji-cli %1 [options]%2</source>
        <translation>使い方: tokisuji-cli %1 [オプション]%2</translation>
    </message>
    <message>
        <source>%1 reads no input, but was given “%2”.</source>
        <translation>%1 は入力を読みませんが、「%2」が指定されています。</translation>
    </message>
    <message>
        <source>--lang takes en or ja, not “%1”.</source>
        <translation>--lang には en か ja を指定してください。「%1」は使えません。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>コマンドが指定されていません。</translation>
    </message>
    <message>
        <source>Explain the whole solution, step by step.</source>
        <translation>解き方を最初から最後まで、1手ずつ説明します。</translation>
    </message>
    <message>
        <source>--technique takes one technique here.</source>
        <translation>ここでは --technique に手筋を1つだけ指定してください。</translation>
    </message>
    <message>
        <source>--time-limit takes a number of seconds above 0, not “%1”.</source>
        <translation>--time-limit には 0 より大きい秒数を指定してください。「%1」は使えません。</translation>
    </message>
    <message>
        <source>Time ran out with %1 of %2 puzzles made. A longer --time-limit may find the rest.</source>
        <translation>%2問中%1問を作ったところで時間切れになりました。--time-limit を長くすると、残りも作れるかもしれません。</translation>
    </message>
    <message>
        <source>Make puzzles with one solution, one a line.</source>
        <translation>答えが1通りの問題を作り、1行に1問ずつ出力します。</translation>
    </message>
    <message>
        <source>How many puzzles (default: 1).</source>
        <translation>作る問題の数（既定: 1）。</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzles.</source>
        <translation>同じシードからは同じ問題ができます。</translation>
    </message>
    <message>
        <source>beginner, easy, medium, hard, expert, master or extreme.</source>
        <translation>beginner（入門）、easy（初級）、medium（中級）、hard（上級）、expert（難問）、master（超難問）、extreme（極）。</translation>
    </message>
    <message>
        <source>A technique that each puzzle requires.</source>
        <translation>解くのに必ず使う手筋。</translation>
    </message>
    <message>
        <source>Techniques that no puzzle may need.</source>
        <translation>使わなくても解けるようにする手筋。</translation>
    </message>
    <message>
        <source>rotate180 (default), rotate90, mirror, diagonal or none.</source>
        <translation>rotate180（既定）、rotate90、mirror、diagonal、none のいずれか。</translation>
    </message>
    <message>
        <source>Stop after this long (default: a minute for any one puzzle).</source>
        <translation>この時間で打ち切ります（既定: 1問につき1分）。</translation>
    </message>
    <message>
        <source>--technique goes with --all.</source>
        <translation>--technique は --all と一緒に指定してください。</translation>
    </message>
    <message>
        <source>Explain the steps that the next digit depends on.</source>
        <translation>次の数字が決まるまでに必要な手を説明します。</translation>
    </message>
    <message>
        <source>Show every step that applies now, each on its own.</source>
        <translation>今使える手をすべて、別々に表示します。</translation>
    </message>
    <message>
        <source>With --all, show only these techniques.</source>
        <translation>--all で表示する手筋を絞り込みます。</translation>
    </message>
    <message>
        <source>There is nothing to print, so %1 was not written.</source>
        <translation>印刷できる問題がないため、%1 は作成しませんでした。</translation>
    </message>
    <message>
        <source>Make one PDF of all the puzzles.</source>
        <translation>すべての問題を1つの PDF にまとめます。</translation>
    </message>
    <message>
        <source>Puzzles on a page: 1 (default), 2, 4 or 6.</source>
        <translation>1ページの問題数: 1（既定）、2、4、6。</translation>
    </message>
    <message>
        <source>a4 (default), a5, b5 (JIS) or letter.</source>
        <translation>a4（既定）、a5、b5（JIS）、letter のいずれか。</translation>
    </message>
    <message>
        <source>The heading of each page.</source>
        <translation>各ページの見出し。</translation>
    </message>
    <message>
        <source>Print the candidates in the empty cells.</source>
        <translation>空きマスに候補数字を印刷します。</translation>
    </message>
    <message>
        <source>Print the puzzle, its level, its rating and its hardest technique.</source>
        <translation>問題、レベル、難易度の値、最も難しい手筋を出力します。</translation>
    </message>
    <message>
        <source>Print the solution, or no-solution, or multiple-solutions.</source>
        <translation>答え、または no-solution か multiple-solutions を出力します。</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <extracomment>A step: its number, its technique, its explanation.</extracomment>
        <translation>%1. %2：%3</translation>
    </message>
    <message>
        <source>There is no step to show.</source>
        <translation>表示する手はありません。</translation>
    </message>
    <message>
        <source>Write each step in Eureka notation, not in words.</source>
        <translation>各手を文章ではなく Eureka 記法で出力します。</translation>
    </message>
    <message>
        <source>Techniques not to use.</source>
        <translation>使わない手筋。</translation>
    </message>
    <message>
        <source>List the techniques, in the order that hints try them.</source>
        <translation>手筋を、ヒントが試す順に一覧します。</translation>
    </message>
    <message>
        <source>why takes a candidate first, such as 4r6c5, not “%1”.</source>
        <translation>why には、まず 4r6c5 のような候補を指定してください。「%1」は使えません。</translation>
    </message>
    <message>
        <source>Explain what rules out a candidate, or forces it.</source>
        <translation>候補が消える理由、または確定する理由を説明します。</translation>
    </message>
    <message>
        <source>A digit, row and column, such as 4r6c5.</source>
        <translation>数字・行・列（例: 4r6c5）。</translation>
    </message>
    <message>
        <source>--shuffle and --canonical cannot be used together.</source>
        <translation>--shuffle と --canonical は同時に使えません。</translation>
    </message>
    <message>
        <source>--seed goes with --shuffle.</source>
        <translation>--seed は --shuffle と一緒に使います。</translation>
    </message>
    <message>
        <source>Disguise each puzzle, keeping its logic and its symmetry.</source>
        <translation>解き筋と対称性を保ったまま、問題の見た目を変えます。</translation>
    </message>
    <message>
        <source>With --shuffle, gives the same disguises every time.</source>
        <translation>--shuffle の結果を毎回同じにします。</translation>
    </message>
    <message>
        <source>Give puzzles that are disguises of each other one form.</source>
        <translation>見た目だけが違う問題を、同じ形（標準形）にそろえます。</translation>
    </message>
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
        <source>Also keep the puzzles in the window&apos;s library, under their numbers.</source>
        <translation>印刷した問題を、同じ番号でライブラリにも保存します。</translation>
    </message>
    <message>
        <source>Find the solution with the fewest steps above level hard.</source>
        <translation>上級より難しい手がいちばん少ない解き方を探します。</translation>
    </message>
    <message>
        <source>Answer as the window does, naming nothing above the puzzle&apos;s level.</source>
        <translation>ウィンドウと同じく、問題のレベルを超える手筋の名前を出さずに答えます。</translation>
    </message>
    <message>
        <source>The file to write, ending in .png or .svg, or - for standard output.</source>
        <translation>書き出すファイルです。名前は .png か .svg で終わるものにします。- なら標準出力に書きます。</translation>
    </message>
    <message>
        <source>png or svg (default: by the file&apos;s name, else png).</source>
        <translation>png か svg です（既定はファイル名に従い、決まらなければ png）。</translation>
    </message>
    <message>
        <source>The PDF file to write, or - for standard output.</source>
        <translation>書き出す PDF ファイルです。- なら標準出力に書きます。</translation>
    </message>
    <message>
        <source>Give up on a puzzle after this long, and print what was found.</source>
        <translation>1問にかける時間の上限です。過ぎたら、そこまでの結果を出力します。</translation>
    </message>
    <message>
        <source>Time ran out before the search ended. A longer --time-limit may finish it.</source>
        <translation>探索が終わる前に時間切れになりました。--time-limit を長くすると、最後まで調べられるかもしれません。</translation>
    </message>
    <message>
        <source>Give up on a puzzle after this long (default: 8), and print what was found.</source>
        <translation>1問にかける時間の上限です（既定値: 8）。過ぎたら、そこまでの結果を出力します。</translation>
    </message>
    <message>
        <source>Nothing has come on standard input yet, so it is not read. Name “-” as an input to wait for it.</source>
        <translation>標準入力にまだ何も届いていないため、読み込みません。届くまで待つには、入力に「-」を指定してください。</translation>
    </message>
    <message>
        <source>--shuffle and --canonical take only classic 9×9 puzzles.</source>
        <translation>--shuffle と --canonical は、標準の9×9の問題にだけ使えます。</translation>
    </message>
    <message>
        <source>line, sdk, ss, pm, sukaku, library, opensudoku, csv, fpuzzles, link or tokisuji.</source>
        <translation>line、sdk、ss、pm、sukaku、library、opensudoku、csv、fpuzzles、link、tokisuji のいずれかです。</translation>
    </message>
    <message>
        <source>--givens takes a number or a range within %1-%2, not “%3”.</source>
        <translation>--givens には、%1-%2 の中の数か範囲を指定してください。「%3」は使えません。</translation>
    </message>
    <message>
        <source>--pattern takes only the classic 9×9 grid.</source>
        <translation>--pattern は、標準の9×9の盤面にだけ使えます。</translation>
    </message>
    <message>
        <source>The side of the grid: 4 to 9 (default), 12 or 16. 5 and 7 are jigsaws.</source>
        <translation>盤面の一辺のマス数です。4〜9（既定は9）、12、16 のいずれかで、5 と 7 はジグソーになります。</translation>
    </message>
    <message>
        <source>More rules, from: %1.</source>
        <translation>加えるルールです。%1 から選びます。</translation>
    </message>
    <message>
        <source>Tokisuji does not make the variant “%1”. It makes these: %2.</source>
        <translation>変種「%1」は作れません。作れるのは %2 です。</translation>
    </message>
    <message>
        <source>--size and --variant go with --section.</source>
        <translation>--size と --variant は --section と一緒に使います。</translation>
    </message>
    <message>
        <source>Add a QR code of each puzzle&apos;s line.</source>
        <translation>各問に、1行の問題データを収めたQRコードを付けます。</translation>
    </message>
    <message>
        <source>This %1×%1 grid has no candidate %2.</source>
        <translation>この%1×%1の盤面に、候補 %2 はありません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>This is a puzzle with no moves. review takes a game that was saved with Game &gt; Save as.</source>
        <translation>これは問題だけで、手順がありません。review には、「ゲーム」メニューの「名前を付けて保存」で保存したゲームを指定してください。</translation>
    </message>
    <message>
        <source>Review a saved game: its slips, its longest wait and its help.</source>
        <translation>保存したゲームを振り返り、ミス、いちばん長く止まった場面、使ったヒントを示します。</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, WebP or GIF picture, or a PDF.</source>
        <translation>PNG、JPEG、WebP、GIF の画像でも、PDF でもありません。</translation>
    </message>
    <message>
        <source>Check %1 against the picture.</source>
        <translation>%1を画像と見比べてください。</translation>
    </message>
    <message>
        <source>Read the grids in photos, screenshots and PDFs.</source>
        <translation>写真、スクリーンショット、PDF から盤面を読み取ります。</translation>
    </message>
    <message>
        <source>A grid&apos;s size is 4 to 9, 12 or 16, not “%1”.</source>
        <translation>盤面の大きさは 4〜9、12、16 のいずれかです（「%1」は使えません）。</translation>
    </message>
    <message>
        <source>--key goes with --answers apart.</source>
        <translation>--key は --answers apart と一緒に使います。</translation>
    </message>
    <message>
        <source>--worksheet takes a technique and a number up to %1, such as x-wing:4, not “%2”.</source>
        <translation>--worksheet には、x-wing:4 のように手筋と%1以下の数を指定してください（「%2」は使えません）。</translation>
    </message>
    <message>
        <source>--numbering and --answers next go with --recipe or --save-recipe.</source>
        <translation>--numbering と --answers next は、--recipe か --save-recipe と一緒に使います。</translation>
    </message>
    <message>
        <source>--key and --output must name different files.</source>
        <translation>--key と --output には別のファイルを指定してください。</translation>
    </message>
    <message>
        <source>A recipe keeps neither inputs nor --first-number. They are for one issue, and need --output.</source>
        <translation>入力した問題と --first-number はレシピに保存されません。その号だけの指定なので、--output が必要です。</translation>
    </message>
    <message>
        <source>back (default), none, apart (a file of their own) or next (the next issue).</source>
        <translation>back（巻末、既定）、none（なし）、apart（別のファイル）、next（次の号）。</translation>
    </message>
    <message>
        <source>Write the answers apart, to this file (default: OUTPUT-answers.pdf).</source>
        <translation>答えをこのファイルに分けて書き出します（既定: OUTPUT-answers.pdf）。</translation>
    </message>
    <message>
        <source>Add N new puzzles of a level or a technique. It may be repeated. GRID is a size and variants, such as 6,diagonal.</source>
        <translation>レベルまたは手筋を指定して、新しい問題を N 問加えます。何度でも指定できます。GRID は 6,diagonal のような大きさと種類です。</translation>
    </message>
    <message>
        <source>Add a page on a technique, and N positions in which it is the next step.</source>
        <translation>手筋の説明1ページと、その手筋が次の一手になる盤面を N 問加えます。</translation>
    </message>
    <message>
        <source>The number of the first puzzle.</source>
        <translation>最初の問題の番号。</translation>
    </message>
    <message>
        <source>Save the sections and choices under this name.</source>
        <translation>問題の構成と設定を、この名前のレシピとして保存します。</translation>
    </message>
    <message>
        <source>Make the next issue of a saved recipe, with new puzzles.</source>
        <translation>保存したレシピの次の号を、新しい問題で作ります。</translation>
    </message>
    <message>
        <source>From issue to issue: continue (default) or restart.</source>
        <translation>号ごとの問題番号。continue（続ける、既定）または restart（1に戻す）。</translation>
    </message>
    <message>
        <source>Print the names of the saved recipes.</source>
        <translation>保存したレシピの名前を表示します。</translation>
    </message>
</context>
<context>
    <name>CollectionPlay</name>
    <message>
        <source>There are no more puzzles in this order.</source>
        <translation>この並び順では、これが最後の問題です。</translation>
    </message>
    <message>
        <source>Looking for a puzzle that has a solution…</source>
        <translation>答えのある問題を探しています…</translation>
    </message>
    <message>
        <source>No. %1 was skipped</source>
        <translation>第%1問を飛ばしました</translation>
    </message>
    <message>
        <source>In all, %1 puzzles with no solution were skipped.</source>
        <translation>答えのない問題を、全部で%1問飛ばしました。</translation>
    </message>
</context>
<context>
    <name>Complaints</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>One of the rules does not fit this grid. Disjoint groups, for one, need boxes.</source>
        <translation>この盤面に合わないルールがあります。たとえば同位置グループには、四角いブロックが必要です。</translation>
    </message>
    <message>
        <source>Region %1 has %2 cells, and must have %3.</source>
        <translation>エリア%1が%2マスあります。%3マスにしてください。</translation>
    </message>
    <message>
        <source>Each region needs %1 cells. Cells in no region yet: %2.</source>
        <translation>どのエリアも%1マスにします。エリアの決まっていないマスは、あと%2個です。</translation>
    </message>
</context>
<context>
    <name>EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>盤面をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste a puzzle</source>
        <translation>問題を貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;all cells</source>
        <translation>すべてのマスを選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fill marks</source>
        <translation>候補をメモ(&amp;F)</translation>
    </message>
    <message>
        <source>Treat my &amp;marks as complete</source>
        <translation>メモにない数字は消した候補とみなす(&amp;M)</translation>
    </message>
    <message>
        <source>Strike out combi&amp;nations</source>
        <translation>組み合わせを消す(&amp;N)</translation>
    </message>
    <message>
        <source>Au&amp;tomatic marks</source>
        <translation>自動メモ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Digit first, then cells</source>
        <translation>数字を先に選んで入力(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Bookmark this point</source>
        <translation>ここにしおりをはさむ(&amp;B)</translation>
    </message>
    <message>
        <source>Back to the &amp;last bookmark</source>
        <translation>前のしおりまで戻る(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Go to a bookmark</source>
        <translation>しおりへ移動(&amp;G)</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>はじめの盤面</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>%1手目のあと</translation>
    </message>
    <message>
        <source>After move %1 of branch %2</source>
        <translation>分岐%2の%1手目のあと</translation>
    </message>
    <message>
        <source>One &amp;line (givens only)</source>
        <translation>1行形式（初期数字のみ）(&amp;L)</translation>
    </message>
    <message>
        <source>Sudo&amp;Cue or SadMan (.sdk)</source>
        <translation>SudoCue・SadMan 形式（.sdk）(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Simple Sudoku (.ss)</source>
        <translation>Simple Sudoku 形式（.ss）(&amp;S)</translation>
    </message>
    <message>
        <source>Candidate &amp;grid</source>
        <translation>候補つきの盤面(&amp;G)</translation>
    </message>
    <message>
        <source>Su&amp;kaku (729 characters)</source>
        <translation>Sukaku 形式（729文字）(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;HoDoKu library line</source>
        <translation>HoDoKu ライブラリ形式(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;OpenSudoku</source>
        <translation>OpenSudoku 形式(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;f-puzzles JSON</source>
        <translation>f-puzzles の JSON(&amp;F)</translation>
    </message>
    <message>
        <source>CS&amp;V for a spreadsheet (givens only)</source>
        <translation>表計算用の CSV（初期数字のみ）(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tokisuji game, with its history</source>
        <translation>Tokisuji のゲーム（履歴つき）(&amp;T)</translation>
    </message>
    <message>
        <source>C&amp;opy as</source>
        <translation>形式を選んでコピー(&amp;O)</translation>
    </message>
    <message>
        <source>Export a&amp;s</source>
        <translation>形式を選んで書き出す(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Bookmarks</source>
        <translation>しおり(&amp;B)</translation>
    </message>
    <message>
        <source>Sudoku&amp;Pad link, with my progress</source>
        <translation>SudokuPad のリンク（途中経過つき）(&amp;P)</translation>
    </message>
    <message>
        <source>SudokuPad link to the pu&amp;zzle alone</source>
        <translation>SudokuPad のリンク（問題だけ）(&amp;Z)</translation>
    </message>
</context>
<context>
    <name>FileOpener</name>
    <message>
        <source>Pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>The title is “%1”.</source>
        <translation>題名は「%1」です。</translation>
    </message>
    <message>
        <source>The author is %1.</source>
        <translation>作者は %1 です。</translation>
    </message>
    <message>
        <source>Open a puzzle, game or collection</source>
        <translation>問題・ゲーム・問題集を開く</translation>
    </message>
    <message>
        <source>Open a photo, screenshot or PDF</source>
        <translation>写真、スクリーンショット、PDF を開く</translation>
    </message>
    <message>
        <source>Pictures and PDFs (%1)</source>
        <translation>画像と PDF (%1)</translation>
    </message>
    <message>
        <source>Reading puzzles…</source>
        <translation>問題を読み込んでいます…</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>貼り付けた画像</translation>
    </message>
    <message>
        <source>It holds more puzzles than one collection can. Split it into smaller files.</source>
        <translation>1つの問題集に入る数を超えています。小さなファイルに分けてください。</translation>
    </message>
    <message>
        <source>Adding the puzzles to the library…</source>
        <translation>問題をライブラリに追加しています…</translation>
    </message>
    <message>
        <source>%1 puzzles are in the library as the collection “%2”.</source>
        <translation>%1問を、問題集「%2」としてライブラリに入れました。</translation>
    </message>
    <message>
        <source>The puzzle&apos;s comment: “%1”</source>
        <translation>問題のコメント：「%1」</translation>
    </message>
    <message>
        <source>Press Check (C) to see whether your digits are right.</source>
        <translation>書き込んだ数字が合っているかは、「チェック」（C）で確かめられます。</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>Cell %1 is “%2”, which is neither a digit nor a blank.</source>
        <translation>%1マス目の「%2」は、数字でも空きマスの記号でもありません。</translation>
    </message>
    <message>
        <source>This game was saved by a newer Tokisuji (format %1; this one reads up to %2).</source>
        <translation>このゲームは新しい Tokisuji で保存されています（形式 %1。この版で読めるのは %2 までです）。</translation>
    </message>
    <message>
        <source>The saved game is damaged: “%1” is missing or wrong.</source>
        <translation>保存データが壊れています。「%1」がないか、正しくありません。</translation>
    </message>
    <message>
        <source>Expected a grid of 9 rows, but found %1 (up to line %2).</source>
        <translation>盤面は9行必要ですが、%1行あります（%2行目まで）。</translation>
    </message>
    <message>
        <source>The removed candidate “%1” is not a digit, a row and a column, as in 436.</source>
        <translation>消した候補「%1」を読めません。436 のように、数字・行・列の3桁で書いてください。</translation>
    </message>
    <message>
        <source>The line is longer than %1 bytes.</source>
        <translation>行の長さが %1 バイトを超えています。</translation>
    </message>
    <message>
        <source>Expected %1 cells, but found %2.</source>
        <translation>%1マス必要ですが、%2マスあります。</translation>
    </message>
    <message>
        <source>Cannot open the file: %1</source>
        <translation>ファイルを開けません: %1</translation>
    </message>
    <message>
        <source>Reading failed: %1</source>
        <translation>読み込みに失敗しました: %1</translation>
    </message>
    <message>
        <source>A “+” marks a placed digit, so a digit must follow it.</source>
        <translation>「+」は書き込んだ数字の印ですので、直後に数字が必要です。</translation>
    </message>
    <message>
        <source>These 729 cells are no sukaku, where each digit has its own slot. If they are nine puzzles, put each on a line of its own.</source>
        <translation>729文字ありますが、数字の位置が Sukaku 形式に合いません。9問ぶんであれば、1行に1問ずつ書いてください。</translation>
    </message>
    <message>
        <source>This is a workbook, an office document or an archive. Copy the grid from it, save it as CSV or text, or unpack it.</source>
        <translation>これは表計算のブック、文書、または圧縮ファイルです。盤面をコピーして貼り付けるか、CSVかテキストで保存するか、展開してから開いてください。</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>これはテキストファイルではありません。</translation>
    </message>
    <message>
        <source>The saved puzzle has no solution.</source>
        <translation>保存されている問題には答えがありません。</translation>
    </message>
    <message>
        <source>This move names a cell or a digit that does not exist.</source>
        <translation>この手は、存在しないマスか数字を指しています。</translation>
    </message>
    <message>
        <source>This section does not have 9 rows.</source>
        <translation>このセクションは9行そろっていません。</translation>
    </message>
    <message>
        <source>This is part of a saved game, whose start is missing.</source>
        <translation>これは保存したゲームの一部で、先頭が欠けています。</translation>
    </message>
    <message>
        <source>It is not clear which 9 of these %1 columns are the grid. Remove the others, or write 0 in the blank cells.</source>
        <translation>%1列のうち、どの9列が盤面なのか判断できません。余分な列を削除するか、空きマスに 0 を書いてください。</translation>
    </message>
    <message>
        <source>The blank cells seem to be spaces, and it is not clear which column each digit is in. Write 0 or a full stop in each blank cell.</source>
        <translation>空きマスが空白で書かれているようで、数字がどの列にあるのか判断できません。空きマスには 0 かピリオドを書いてください。</translation>
    </message>
    <message>
        <source>It is not clear whether this line is a row of the grid. If it is not, a row is missing.</source>
        <translation>この行が盤面の行なのか判断できません。そうでなければ、盤面が1行足りません。</translation>
    </message>
    <message>
        <source>It is not clear which of these lines are rows of blanks, and which are borders. Write 0 or a full stop in the blank cells.</source>
        <translation>どれが空きマスだけの行で、どれが罫線なのか判断できません。空きマスには 0 かピリオドを書いてください。</translation>
    </message>
    <message>
        <source>This JSON holds no puzzle.</source>
        <translation>この JSON には問題が入っていません。</translation>
    </message>
    <message>
        <source>The document holds more than %1 values.</source>
        <translation>データに含まれる値が%1個を超えています。</translation>
    </message>
    <message>
        <source>This is not valid JSON: it is damaged or cut short at its line %1.</source>
        <translation>正しい JSON ではありません。その%1行目で壊れているか、途切れています。</translation>
    </message>
    <message>
        <source>This link does not hold the puzzle itself, and Tokisuji never uses the network. Open it in a browser, and copy the puzzle from there.</source>
        <translation>このリンクには問題そのものが入っていません。Tokisuji はネットワークを使いませんので、ブラウザーで開いて問題をコピーしてください。</translation>
    </message>
    <message>
        <source>The link is damaged or cut short.</source>
        <translation>リンクが壊れているか、途切れています。</translation>
    </message>
    <message>
        <source>The link unpacks to more than %1 characters.</source>
        <translation>リンクを展開すると%1文字を超えます。</translation>
    </message>
    <message>
        <source>This is a save of “%1”, and not of Solo.</source>
        <translation>これは Solo ではなく「%1」の保存データです。</translation>
    </message>
    <message>
        <source>This is only a random seed of Solo. Copy its game ID instead, which holds the puzzle.</source>
        <translation>これは Solo の乱数の種だけです。問題が入っているゲーム ID をコピーしてください。</translation>
    </message>
    <message>
        <source>A tag or a text in the XML is longer than %1 bytes.</source>
        <translation>XML のタグまたはテキストが%1バイトを超えています。</translation>
    </message>
    <message>
        <source>The XML is cut short.</source>
        <translation>XML が途中で途切れています。</translation>
    </message>
    <message>
        <source>XML that declares entities is not read.</source>
        <translation>実体（ENTITY）を宣言している XML は読み込みません。</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>XML が壊れています：%1</translation>
    </message>
    <message>
        <source>No puzzle found. Expected a line of 81 cells, nine rows of nine cells, a saved game, or a link that holds a puzzle.</source>
        <translation>問題が見つかりません。読み込めるのは、81マスの1行、9マスずつの9行、保存したゲーム、問題が入ったリンクです。</translation>
    </message>
    <message>
        <source>The puzzle is damaged: “%1” is missing or wrong.</source>
        <translation>問題のデータが壊れています。「%1」がないか、正しくありません。</translation>
    </message>
    <message>
        <source>The document is larger than %1 MiB.</source>
        <translation>データが%1 MiBを超えています。</translation>
    </message>
    <message>
        <source>The document is nested more than %1 levels deep.</source>
        <translation>データの入れ子が%1段を超えています。</translation>
    </message>
    <message>
        <source>The line goes on for over %1 MiB, so the rest was not read.</source>
        <translation>1行が%1 MiBを超えているため、残りは読み込みませんでした。</translation>
    </message>
    <message>
        <source>A pattern has 81 cells, with x for a given and a full stop for a blank. This one has %1.</source>
        <translation>配置は、初期数字を x、空きマスをピリオドにして81マス分書いてください。これは%1マスあります。</translation>
    </message>
    <message>
        <source>Too many digits are repeated here for it to be a puzzle.</source>
        <translation>同じ数字の重複が多すぎるため、問題とは考えられません。</translation>
    </message>
    <message>
        <source>%1 entries were skipped.</source>
        <translation>%1件を読み飛ばしました。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1（%2行目）：%3</translation>
    </message>
    <message>
        <source>%1, line %2 and %3 more: %4</source>
        <translation>%1（%2行目ほか%3件）：%4</translation>
    </message>
    <message>
        <source>Skipped for other causes: %1.</source>
        <translation>そのほかの理由で読み飛ばしたものが%1件あります。</translation>
    </message>
    <message>
        <source>Open one file at a time.</source>
        <translation>ファイルは1つずつ開いてください。</translation>
    </message>
    <message>
        <source>The regions do not divide the grid into parts of %1 cells.</source>
        <translation>盤面が、%1マスずつのエリアに分かれていません。</translation>
    </message>
    <message>
        <source>The rule “%1” does not fit this grid, or is stated twice.</source>
        <translation>ルール「%1」は、この盤面に合わないか、2回書かれています。</translation>
    </message>
    <message>
        <source>The format “%1” cannot keep the size or the rules of this puzzle. These can: %2.</source>
        <translation>形式「%1」には、この問題の大きさやルールを保存できません。保存できる形式は %2 です。</translation>
    </message>
    <message>
        <source>Cells at the same spot of their boxes hold different digits.</source>
        <translation>各ブロックの同じ位置にあるマスには、異なる数字が入ります。</translation>
    </message>
    <message>
        <source>Cells a knight&apos;s move apart hold different digits.</source>
        <translation>チェスのナイトが1手で移れるマスどうしには、異なる数字が入ります。</translation>
    </message>
    <message>
        <source>Cells that touch at a corner hold different digits.</source>
        <translation>角で接するマスどうしには、異なる数字が入ります。</translation>
    </message>
    <message>
        <source>It is not clear which symbols are the digits of this %1×%1 grid. Write 1 to 9 and then A for 10, with a full stop for each blank.</source>
        <translation>この%1×%1の盤面は、どの文字がどの数字なのか判断できません。1〜9に続けて10をAと書き、空きマスはピリオドにしてください。</translation>
    </message>
    <message>
        <source>A %1×%1 grid has no boxes, and its cells alone do not say where its regions are.</source>
        <translation>%1×%1の盤面にはブロックがなく、数字だけではエリアの形がわかりません。</translation>
    </message>
    <message>
        <source>These cells would fill a %1×%1 grid, but do not look like a puzzle of that size. Check the digits, and write a full stop for each blank.</source>
        <translation>%1×%1の盤面と同じ数のマスがありますが、その大きさの問題には見えません。数字を確かめ、空きマスはピリオドにしてください。</translation>
    </message>
    <message>
        <source>The rules that were read do not lead to the solution stored with this puzzle, so it has other rules too.</source>
        <translation>読み取れたルールだけでは、保存されている答えにたどり着きません。この問題には別のルールもあります。</translation>
    </message>
    <message>
        <source>This is a variant with other rules (%1), which Tokisuji does not play, or cannot read in this form.</source>
        <translation>これはルールが異なる変種です（%1）。Tokisuji はこのルールに対応していないか、この書き方では読み取れません。</translation>
    </message>
    <message>
        <source>This grid is %1×%1. Tokisuji reads only 9×9 in this format.</source>
        <translation>この盤面は%1×%1です。この形式で読み込めるのは9×9だけです。</translation>
    </message>
    <message>
        <source>This grid is %1×%1. Tokisuji plays grids from 4×4 to 16×16.</source>
        <translation>この盤面は%1×%1です。Tokisuji で遊べるのは、4×4から16×16までです。</translation>
    </message>
    <message>
        <source>Most of these rows have %1 cells, but they do not make a %1×%1 grid (up to line %2).</source>
        <translation>ほとんどの行が%1マスですが、%1×%1の盤面になっていません（%2行目まで）。</translation>
    </message>
    <message>
        <source>cage</source>
        <translation>ケージ</translation>
    </message>
    <message>
        <source>inequality sign</source>
        <translation>不等号</translation>
    </message>
    <message>
        <source>thermometer</source>
        <translation>温度計</translation>
    </message>
    <message>
        <source>white dot</source>
        <translation>白丸</translation>
    </message>
    <message>
        <source>black dot</source>
        <translation>黒丸</translation>
    </message>
    <message>
        <source>X or V</source>
        <translation>XまたはV</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>renban line</source>
        <translation>連番ライン</translation>
    </message>
    <message>
        <source>whisper line</source>
        <translation>ウィスパーライン</translation>
    </message>
    <message>
        <source>palindrome line</source>
        <translation>回文ライン</translation>
    </message>
    <message>
        <source>It has a cell outside the grid.</source>
        <translation>盤面の外のマスを含んでいます。</translation>
    </message>
    <message>
        <source>It has too few cells.</source>
        <translation>マスが少なすぎます。</translation>
    </message>
    <message>
        <source>It has too many cells.</source>
        <translation>マスが多すぎます。</translation>
    </message>
    <message>
        <source>It has the same cell twice.</source>
        <translation>同じマスを2回含んでいます。</translation>
    </message>
    <message>
        <source>Its cells do not share a side.</source>
        <translation>2つのマスが辺で接していません。</translation>
    </message>
    <message>
        <source>It does not start in its circle.</source>
        <translation>丸の中から始まっていません。</translation>
    </message>
    <message>
        <source>No digits of this grid can satisfy it.</source>
        <translation>この盤面の数字では条件を満たせません。</translation>
    </message>
    <message>
        <source>This clue is wrong: %1 (%2). %3</source>
        <translation>%1（%2）が正しくありません。%3</translation>
    </message>
    <message>
        <source>A puzzle may have up to %1 clues, with %2 cells in all.</source>
        <translation>1つの問題に置けるケージ、記号、ラインは%1個まで、そのマスは合計%2個までです。</translation>
    </message>
    <message>
        <source>Digits in a cage differ, and add up to its number if it has one.</source>
        <translation>ケージの中の数字はすべて異なり、数が書かれていれば合計がその数になります。</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer from its bulb.</source>
        <translation>温度計の数字は、丸い部分から先端へ向かって大きくなります。</translation>
    </message>
    <message>
        <source>Digits with a white dot between them differ by 1, or by its number.</source>
        <translation>白丸をはさむ数字の差は1です。丸に数があれば、差はその数です。</translation>
    </message>
    <message>
        <source>Of two digits with a black dot between them, one is twice the other, or as many times as its number.</source>
        <translation>黒丸をはさむ数字は、一方が他方の2倍です。丸に数があれば、その数の倍率です。</translation>
    </message>
    <message>
        <source>Digits with an X between them add up to 10, and with a V to 5.</source>
        <translation>Xをはさむ数字の和は10、Vをはさむ数字の和は5です。</translation>
    </message>
    <message>
        <source>Digits along an arrow add up to the number in its circle.</source>
        <translation>矢印の上の数字の合計は、根元の丸の中の数になります。</translation>
    </message>
    <message>
        <source>A pink line holds a run of consecutive digits, in any order.</source>
        <translation>ピンクのラインには、連続する数字が順不同で入ります。</translation>
    </message>
    <message>
        <source>Neighbours on a green line differ by %1 or more.</source>
        <translation>緑のラインで隣り合う数字の差は%1以上です。</translation>
    </message>
    <message>
        <source>Neighbours on the green line from %1 differ by %2 or more.</source>
        <translation>%1から始まる緑のラインで隣り合う数字の差は%2以上です。</translation>
    </message>
    <message>
        <source>A grey line with no bulb reads the same from both ends.</source>
        <translation>球のない灰色のラインは、どちらの端から読んでも同じ並びになります。</translation>
    </message>
    <message>
        <source>Neighbours with no dot between them never differ by 1.</source>
        <translation>間に丸のない隣どうしの数字は、差が1になりません。</translation>
    </message>
    <message>
        <source>Of two neighbours with no dot between them, neither is twice the other.</source>
        <translation>間に丸のない隣どうしの数字は、一方が他方の2倍になりません。</translation>
    </message>
    <message>
        <source>Neighbours with no X or V between them add up to neither 10 nor 5.</source>
        <translation>間にXもVもない隣どうしの数字は、和が10にも5にもなりません。</translation>
    </message>
    <message>
        <source>“%1” cannot be its value.</source>
        <translation>「%1」は値として使えません。</translation>
    </message>
    <message>
        <source>It has two sums.</source>
        <translation>合計が2つ書かれています。</translation>
    </message>
    <message>
        <source>In this killer, the arrow in %1 does not lead to a sum.</source>
        <translation>このサムナンプレでは、%1の矢印をたどっても合計のあるマスに着きません。</translation>
    </message>
    <message>
        <source>SudokuPad&apos;s own links hold drawings and not rules. The givens, regions and cages of this one could not be shown to lead to a solution stored with it. Use the puzzle&apos;s f-puzzles link.</source>
        <translation>SudokuPad独自形式のリンクには、ルールではなく図形が入っています。このリンクでは、初期数字、エリア、ケージだけで保存された答えにたどり着けることを確認できませんでした。この問題のf-puzzlesのリンクを使ってください。</translation>
    </message>
    <message>
        <source>This is a picture or a PDF, but only text can be read here.</source>
        <translation>これは画像か PDF ですが、ここではテキストしか読み込めません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, page %2: %3</source>
        <translation>%1 の%2ページ目：%3</translation>
    </message>
    <message>
        <source>No 9×9 grid was found. Show the whole grid, as flat and as sharp as you can.</source>
        <translation>9×9の盤面が見つかりません。盤面全体を、できるだけ平らに、はっきりと写してください。</translation>
    </message>
    <message>
        <source>A grid was found, but too few of its digits could be read for a classic puzzle.</source>
        <translation>盤面は見つかりましたが、通常の問題としては読み取れた数字が少なすぎます。</translation>
    </message>
    <message>
        <source>This looks like a killer puzzle. Only classic ones are read from pictures, but it can be typed in.</source>
        <translation>サムナンプレのようです。画像から読み取れるのは通常の問題だけですが、手で入力することはできます。</translation>
    </message>
    <message>
        <source>This looks like a jigsaw puzzle. Only classic ones are read from pictures, but it can be typed in.</source>
        <translation>ジグソーナンプレのようです。画像から読み取れるのは通常の問題だけですが、手で入力することはできます。</translation>
    </message>
    <message>
        <source>The PDF needs a password. Save a copy without one.</source>
        <translation>この PDF にはパスワードがかかっています。パスワードなしで保存し直してください。</translation>
    </message>
    <message>
        <source>The picture has more than %1 megapixels.</source>
        <translation>画像が%1メガピクセルを超えています。</translation>
    </message>
    <message>
        <source>The PDF has more than %1 pages.</source>
        <translation>PDF が%1ページを超えています。</translation>
    </message>
    <message>
        <source>The picture or PDF is damaged, or cut short.</source>
        <translation>画像または PDF が壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>The picture or PDF is larger than %1 MiB.</source>
        <translation>画像または PDF が %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>Some cells of the picture are doubtful. Check them with “tokisuji-cli scan”, or open the picture in the window.</source>
        <translation>画像に読み取りの不確かなマスがあります。「tokisuji-cli scan」で確かめるか、画像をウィンドウで開いてください。</translation>
    </message>
    <message>
        <source>Pictures cannot be read, because the program tokisuji-scan is missing. Install Tokisuji again.</source>
        <translation>プログラム tokisuji-scan が見つからないため、画像を読み取れません。Tokisuji をインストールし直してください。</translation>
    </message>
    <message>
        <source>Page %1 took more than %2 seconds to read.</source>
        <translation>%1ページ目の読み取りに%2秒以上かかりました。</translation>
    </message>
</context>
<context>
    <name>GameExporter</name>
    <message>
        <source>Save the game</source>
        <translation>ゲームを保存</translation>
    </message>
    <message>
        <source>Tokisuji games (*.tokisuji)</source>
        <translation>Tokisuji のゲーム (*.tokisuji)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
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
    <message>
        <source>Export the puzzle</source>
        <translation>問題を書き出す</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新しいゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>Other si&amp;zes and kinds…</source>
        <translation>ほかの大きさと種類(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Generate puzzles to order…</source>
        <translation>条件を指定して問題を作る(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Daily puzzle</source>
        <translation>今日の問題(&amp;D)</translation>
    </message>
    <message>
        <source>Ne&amp;xt puzzle in the collection</source>
        <translation>問題集の次の問題(&amp;X)</translation>
    </message>
    <message>
        <source>Previous puzzle in t&amp;he collection</source>
        <translation>問題集の前の問題(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Type in a puzzle…</source>
        <translation>問題を入力(&amp;T)…</translation>
    </message>
    <message>
        <source>Read a puzzle &amp;from a picture…</source>
        <translation>画像から問題を読み取る(&amp;F)…</translation>
    </message>
    <message>
        <source>Stat&amp;istics…</source>
        <translation>成績(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Back up the library…</source>
        <translation>ライブラリをバックアップ(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Restore the library…</source>
        <translation>ライブラリを復元(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>名前を付けて保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Copy as a picture</source>
        <translation>画像としてコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Save as a pict&amp;ure…</source>
        <translation>画像として保存(&amp;U)…</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>一時停止(&amp;A)</translation>
    </message>
    <message>
        <source>R&amp;estart…</source>
        <translation>最初から解き直す(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>New game at a le&amp;vel</source>
        <translation>レベルを選んで始める(&amp;V)</translation>
    </message>
    <message>
        <source>Back to the &amp;classic grid</source>
        <translation>ふつうの盤面に戻る(&amp;C)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Print a ne&amp;w issue</source>
        <translation>次の号を印刷(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>ライブラリ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open the library…</source>
        <translation>ライブラリを開く(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>GameSwitcher</name>
    <message>
        <source>This game could not be saved in the library. To keep it, cancel and choose Game &gt; Save as.</source>
        <translation>このゲームをライブラリに保存できませんでした。残すには、キャンセルして「ゲーム」メニューの「名前を付けて保存」を選んでください。</translation>
    </message>
    <message>
        <source>Leave it anyway</source>
        <translation>保存せずに進む</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>キー操作の一覧(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Tokisuji</source>
        <translation>Tokisuji について(&amp;A)</translation>
    </message>
</context>
<context>
    <name>HelpWords</name>
    <message>
        <source>Pencil mark; in colour mode, paint that mark</source>
        <translation>メモを書く（色モードでは、そのメモを塗る）</translation>
    </message>
    <message>
        <source>Corner mark</source>
        <translation>隅メモを書く</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Next input mode</source>
        <translation>入力モードを切り替える</translation>
    </message>
    <message>
        <source>Arrows, W A S D</source>
        <translation>矢印キー、W A S D</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動する</translation>
    </message>
    <message>
        <source>Shift+arrows; drag; Shift+click</source>
        <translation>Shift+矢印、ドラッグ、Shift+クリック</translation>
    </message>
    <message>
        <source>Select more cells</source>
        <translation>選択を広げる</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Ctrl+矢印</translation>
    </message>
    <message>
        <source>Move without changing the selection</source>
        <translation>選択を変えずに移動する</translation>
    </message>
    <message>
        <source>Ctrl+Enter; Ctrl+click</source>
        <translation>Ctrl+Enter、Ctrl+クリック</translation>
    </message>
    <message>
        <source>Add or drop one cell</source>
        <translation>1マスを選択に加える・外す</translation>
    </message>
    <message>
        <source>Digit first: use the chosen key here</source>
        <translation>数字を先に選ぶ入力で、選んだキーを使う</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>Toggle the mark under the pointer</source>
        <translation>その位置のメモを書く・消す</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キー操作の一覧</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>盤面の操作</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>About Tokisuji</source>
        <translation>Tokisuji について</translation>
    </message>
    <message>
        <source>A number place player that teaches. Fill the grid so that every row, column and box holds each digit from 1 to 9 once.</source>
        <translation>解き方が身につくナンプレです。どの行・列・ブロックにも 1 から 9 が1つずつ入るように、マスを埋めましょう。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.</source>
        <translation>MIT ライセンスのフリーソフトウェアです。Qt を使っています。</translation>
    </message>
    <message>
        <source>1, then at once 0–6</source>
        <translation>1 に続けて 0–6</translation>
    </message>
    <message>
        <source>10 to 16, on a large grid</source>
        <translation>大きい盤面の10から16</translation>
    </message>
    <message>
        <source>Enter a digit or mark, or choose a colour</source>
        <translation>数字やメモを入力、または色を選択</translation>
    </message>
    <message>
        <source>In colour mode, paint with the first colour; the second</source>
        <translation>色モードで、1色目で塗る／2色目で塗る</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>ダブルクリック</translation>
    </message>
    <message>
        <source>Select matching cells</source>
        <translation>同じ内容のマスを選択</translation>
    </message>
</context>
<context>
    <name>HintMenu</name>
    <message>
        <source>H&amp;int</source>
        <translation>ヒント(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Back a stage</source>
        <translation>1つ前の説明に戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Skip to the conclusion</source>
        <translation>結論まで進む(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Turn the tuple over</source>
        <translation>同盟の表と裏を切り替える(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Close, or clear the selection</source>
        <translation>閉じる・選択を解除する(&amp;C)</translation>
    </message>
    <message>
        <source>Nudge: which c&amp;ell?</source>
        <translation>ちょっとだけヒント: どのマス？(&amp;E)</translation>
    </message>
    <message>
        <source>Nudge: which techni&amp;que?</source>
        <translation>ちょっとだけヒント: どの手筋？(&amp;Q)</translation>
    </message>
    <message>
        <source>Wh&amp;y not?</source>
        <translation>なぜ入らない？(&amp;Y)</translation>
    </message>
    <message>
        <source>Chec&amp;k for mistakes</source>
        <translation>間違いをチェック(&amp;K)</translation>
    </message>
    <message>
        <source>Go back to before the first &amp;mistake</source>
        <translation>最初の間違いの直前まで戻る(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Walk through the solution</source>
        <translation>解き方を見る(&amp;W)</translation>
    </message>
    <message>
        <source>Next step beyond sin&amp;gles</source>
        <translation>次の手筋へ飛ぶ(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Previous step beyond singles</source>
        <translation>前の手筋へ戻る(&amp;P)</translation>
    </message>
    <message>
        <source>Show the key m&amp;ove</source>
        <translation>決め手を見る(&amp;O)</translation>
    </message>
    <message>
        <source>Show or hide the &amp;analysis</source>
        <translation>解析パネルを開く・閉じる(&amp;A)</translation>
    </message>
    <message>
        <source>Show Eureka &amp;notation</source>
        <translation>Eureka 記法も表示(&amp;N)</translation>
    </message>
    <message>
        <source>The &amp;lesson for this hint…</source>
        <translation>このヒントのレッスン(&amp;L)…</translation>
    </message>
    <message>
        <source>St&amp;udy the solution</source>
        <translation>解き方を詳しく調べる(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Hint, or its next stage</source>
        <translation>ヒントを見る・続きを見る(&amp;H)</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>A number place player that teaches.</source>
        <translation>解き方が身につくナンプレです。</translation>
    </message>
    <message>
        <source>What to open.</source>
        <translation>開くファイルまたは問題。</translation>
    </message>
    <message>
        <source>en or ja.</source>
        <translation>en または ja。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>--lang takes en or ja, not “%1”.</source>
        <translation>--lang には en か ja を指定してください。「%1」は使えません。</translation>
    </message>
    <message>
        <source>Name one file or puzzle at most.</source>
        <translation>ファイルまたは問題は1つだけ指定してください。</translation>
    </message>
    <message>
        <source>Tokisuji needs Qt&apos;s SQLite driver. %1</source>
        <translation>Tokisuji には Qt の SQLite ドライバーが必要です。%1</translation>
    </message>
</context>
<context>
    <name>LearnMenu</name>
    <message>
        <source>&amp;Learn</source>
        <translation>学ぶ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Course…</source>
        <translation>コース(&amp;C)…</translation>
    </message>
    <message>
        <source>The lesson for this &amp;kind of grid…</source>
        <translation>この盤面のレッスン(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Practice…</source>
        <translation>練習(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Review this game…</source>
        <translation>このゲームを振り返る(&amp;R)…</translation>
    </message>
    <message>
        <source>Pro&amp;gress…</source>
        <translation>上達の記録(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Review and progress</source>
        <translation>振り返りと記録(&amp;R)</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>問題を作っています…</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>問題を調べています…</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Turn it back: %1</source>
        <translation>元の見方に戻す：%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Skip to the conclusion</source>
        <translation>結論まで進む</translation>
    </message>
    <message>
        <source>Next (H)</source>
        <translation>次へ (H)</translation>
    </message>
    <message>
        <source>Which cell?</source>
        <translation>どのマス？</translation>
    </message>
    <message>
        <source>Which technique?</source>
        <translation>どの手筋？</translation>
    </message>
    <message>
        <source>Pick a key on the keypad, then click each cell to use it there. Enter uses it in the selected cells.</source>
        <translation>先に下のキーを選び、入れたいマスを順にクリックします。Enter を押すと、選択中のマスに入ります。</translation>
    </message>
    <message>
        <source>Select a cell and type its digit. Hold Ctrl to pencil in a mark instead.</source>
        <translation>マスを選んで、数字を入力しましょう。Ctrl を押しながら入力すると、メモになります。</translation>
    </message>
    <message>
        <source>Type a digit to pencil it in or rub it out, or click its place in the selected cell. Drag to mark many cells at once.</source>
        <translation>数字を入力するか、選んだマスの中でその数字の位置をクリックすると、メモを書いたり消したりできます。ドラッグすれば、複数のマスにまとめて書けます。</translation>
    </message>
    <message>
        <source>Corner marks are your own notes, such as the two places left for a digit in a box. Hints never rely on them.</source>
        <translation>隅メモは自分用の覚え書きです。ブロックの中で、ある数字が入る場所が2つに絞れたときなどに使います。ヒントには影響しません。</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>違うようです</translation>
    </message>
    <message>
        <source>The grid is full, but a digit is repeated somewhere.</source>
        <translation>マスはすべて埋まりましたが、どこかで数字が重複しています。</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>解いてみましょう</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>残り%1マス</translation>
    </message>
    <message>
        <source>Stuck? A hint first shows only where to look, then why, then what follows. Stop whenever you see it.</source>
        <translation>行き詰まったらヒントをどうぞ。注目する場所、理由、結論の順に示します。わかったところで、続きは自分で考えられます。</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>なぜ入らない？</translation>
    </message>
    <message>
        <source>Hint (H)</source>
        <translation>ヒント (H)</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>完成！</translation>
    </message>
    <message>
        <source>Well done, and without a single hint.</source>
        <translation>お見事です。ヒントなしで解けました。</translation>
    </message>
    <message>
        <source>Well done.</source>
        <translation>おめでとうございます。</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>レベル：%1</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>タイム：%1</translation>
    </message>
    <message>
        <source>Hints used: %1</source>
        <translation>ヒントの回数：%1</translation>
    </message>
    <message>
        <source>Your best time at this level!</source>
        <translation>このレベルの自己ベストです！</translation>
    </message>
    <message>
        <source>Walk through the solution</source>
        <translation>解き方を見る</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>A first step; the next digit is a long way off</source>
        <translation>まずは一手。次の数字はまだ先です</translation>
    </message>
    <message>
        <source>A candidate can be erased from %1.</source>
        <translation>%1に、消せる候補があります。</translation>
    </message>
    <message>
        <source>The next digit can be found in %1.</source>
        <translation>次に数字が決まるのは%1です。</translation>
    </message>
    <message>
        <source>A nudge</source>
        <translation>ちょっとだけヒント</translation>
    </message>
    <message>
        <source>The technique to look for: %1.</source>
        <translation>%1を探してみましょう。</translation>
    </message>
    <message>
        <source>It takes %1 steps to reach the digit.</source>
        <translation>数字が決まるまでに%1手かかります。</translation>
    </message>
    <message>
        <source>Explain (H)</source>
        <translation>説明を見る (H)</translation>
    </message>
    <message>
        <source>Select a cell, then type the digit that you are wondering about, or click its mark. Nothing will be written.</source>
        <translation>マスを選び、気になる数字を打つか、そのメモをクリックしてください。盤面には書き込まれません。</translation>
    </message>
    <message>
        <source>Why it is wrong</source>
        <translation>間違いの理由</translation>
    </message>
    <message>
        <source>Ask about another</source>
        <translation>ほかの候補も聞く</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>That completes the grid.</source>
        <translation>これで完成です。</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>間違いがあります</translation>
    </message>
    <message>
        <source>Just put it right</source>
        <translation>すぐに直す</translation>
    </message>
    <message>
        <source>Why? (H)</source>
        <translation>理由を見る (H)</translation>
    </message>
    <message>
        <source>So far, so good</source>
        <translation>ここまでは順調です</translation>
    </message>
    <message>
        <source>Every digit that you have placed is right, and no mark has been wrongly erased.</source>
        <translation>入れた数字はすべて正しく、間違って消したメモもありません。</translation>
    </message>
    <message>
        <source>No hint here</source>
        <translation>ヒントを出せません</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考えています…</translation>
    </message>
    <message>
        <source>Searching the harder techniques. You can play on, or close this to stop.</source>
        <translation>難しい手筋を探しています。そのまま解き進めても、閉じて中止してもかまいません。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>全%2手の%1手目</translation>
    </message>
    <message>
        <source>This grid has several solutions, and the simple techniques decide no more. Choose a digit that fits, and go on.</source>
        <translation>この問題には答えが複数あり、基本の手筋ではこれ以上決まりません。入れられる数字を1つ選んで、先へ進みましょう。</translation>
    </message>
    <message>
        <source>Go back to just before it</source>
        <translation>間違える直前まで戻る</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>答えが複数</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <translation>タイマーを止めています。</translation>
    </message>
    <message>
        <source>Resume (P)</source>
        <translation>再開 (P)</translation>
    </message>
    <message>
        <source>Find a digit by this technique. Select its cell, and enter it.</source>
        <translation>この手筋で決まる数字を探しましょう。マスを選んで、数字を入れてください。</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>別の盤面にする</translation>
    </message>
    <message>
        <source>Check (H)</source>
        <translation>答え合わせ (H)</translation>
    </message>
    <message>
        <source>Next position (H)</source>
        <translation>次の盤面 (H)</translation>
    </message>
    <message>
        <source>Right first time: %1 of %2</source>
        <translation>一発正解: %2問中%1問</translation>
    </message>
    <message>
        <source>Practise (H)</source>
        <translation>練習する (H)</translation>
    </message>
    <message>
        <source>Turn it over: %1 in %2</source>
        <comment>to the hidden side</comment>
        <translation>裏から見る：%2の%1</translation>
    </message>
    <message>
        <source>Turn it over: %1 in %2</source>
        <comment>to the naked side</comment>
        <translation>表から見る：%2の%1</translation>
    </message>
    <message>
        <source>Erase (H)</source>
        <translation>候補を消す (H)</translation>
    </message>
    <message>
        <source>Write it in (H)</source>
        <translation>数字を入れる (H)</translation>
    </message>
    <message>
        <source>The key move: after it, the rest is easier</source>
        <translation>決め手です。あとはやさしい手筋で解けます</translation>
    </message>
    <message>
        <source>%1, on the way to %2</source>
        <translation>%1（目標は%2）</translation>
    </message>
    <message>
        <source>This leads to a digit in %1. Steps still to go: %2. The next hint goes on from here.</source>
        <translation>この先、あと%2手で%1の数字が決まります。続きは次のヒントで示します。</translation>
    </message>
    <message>
        <source>From where you are</source>
        <translation>今の盤面から</translation>
    </message>
    <message>
        <source>Start from the beginning</source>
        <translation>最初から見る</translation>
    </message>
    <message>
        <source>No key move</source>
        <translation>決め手はありません</translation>
    </message>
    <message>
        <source>Singles are enough to finish from here.</source>
        <translation>ここからは、数字を順に決めていくだけで解けます。</translation>
    </message>
    <message>
        <source>No single step opens this puzzle. The shortest way found takes %1 key steps.</source>
        <translation>1手でほどける問題ではありません。見つかった最短の解き方では、鍵になる手が%1手あります。</translation>
    </message>
    <message>
        <source>The grid is full, but a digit breaks a rule somewhere.</source>
        <translation>すべて埋まりましたが、ルールに合わない数字がどこかにあります。</translation>
    </message>
    <message>
        <source>From 10 up, type both figures quickly.</source>
        <translation>10以上は、2けたを続けて打ちます。</translation>
    </message>
    <message>
        <source>The key move, once you get this far</source>
        <translation>ここまで進めると、この手が決め手です</translation>
    </message>
    <message>
        <source>Key step %1 of %2</source>
        <translation>鍵になる手（%1 / %2）</translation>
    </message>
    <message>
        <source>This is a step towards a digit in %1.</source>
        <translation>これは、%1の数字を決めるための1手です。</translation>
    </message>
    <message>
        <source>The digits found on the way are only shown for the argument. They are not written in for you.</source>
        <translation>途中で決まる数字は、説明のために表示しているだけです。自分の盤面には書き込まれません。</translation>
    </message>
    <message>
        <source>The walkthrough marks each of them.</source>
        <translation>「解き方を見る」では、その手に印が付きます。</translation>
    </message>
    <message>
        <source>%1, struck out</source>
        <translation>%1、消去済み</translation>
    </message>
    <message>
        <source>%1 in %2 cells.</source>
        <extracomment>The cage&apos;s sum; the number of its cells.</extracomment>
        <translation>%2マスで合計%1です。</translation>
    </message>
    <message>
        <source>%1 in one cell.</source>
        <translation>1マスで%1です。</translation>
    </message>
    <message>
        <source>The %1 selected cells add up to %2.</source>
        <translation>選んだ%1マスの合計は%2です。</translation>
    </message>
    <message>
        <source>The sum of these cells is not known yet.</source>
        <translation>これらのマスの合計はまだ決まりません。</translation>
    </message>
    <message>
        <source>Select a cage, or several cells to add them up.</source>
        <translation>ケージか、合計したい複数のマスを選んでください。</translation>
    </message>
    <message>
        <source>Select several cells to add them up.</source>
        <translation>複数のマスを選ぶと合計を表示します。</translation>
    </message>
    <message>
        <source>Find a sum with one empty cell. Select that cell, and enter its digit.</source>
        <translation>空きマスが1つだけのケージや矢印を探しましょう。そのマスを選んで、数字を入れてください。</translation>
    </message>
    <message>
        <source>Find rows, columns or boxes whose cages leave one empty cell over, inside or outside. Select that cell, and enter its digit.</source>
        <translation>ケージを数えると、内側か外側に空きマスが1つだけ残る行・列・ブロックを探しましょう。そのマスを選んで、数字を入れてください。</translation>
    </message>
    <message>
        <source>Find a digit that a cage must hold, and that fits only one of its cells. Select that cell, and enter the digit.</source>
        <translation>ケージが必ず使う数字のうち、入るマスが1つしかないものを探しましょう。そのマスを選んで、数字を入れてください。</translation>
    </message>
    <message>
        <source>Pick the empty cells of a cage, and then the candidates that are in none of its combinations.</source>
        <translation>1つのケージの空きマスをすべて選び、続いて、どの組み合わせにも出てこない候補を選んでください。</translation>
    </message>
    <message>
        <source>Find a clue that must hold some digit. Pick all its empty cells, and then that digit in the cells that see all its places.</source>
        <translation>ある数字を必ず使う手がかりを探しましょう。その空きマスをすべて選び、続いて、その数字が入る場所すべてから見えるマスで、同じ数字の候補を選んでください。</translation>
    </message>
    <message>
        <source>Find a digit whose places in a row, column or box all lie in one cage. Pick all the empty cells of the cage, and then the candidates that are in no combination with that digit.</source>
        <translation>行・列・ブロックの中で、入る場所が1つのケージに収まっている数字を探しましょう。そのケージの空きマスをすべて選び、続いて、その数字を含む組み合わせに出てこない候補を選んでください。</translation>
    </message>
    <message>
        <source>Find rows, columns or boxes whose cages leave a few empty cells over, inside or outside. Pick those cells, and then the candidates that their sum or difference rules out.</source>
        <translation>ケージを数えると、内側や外側に空きマスがいくつか残る行・列・ブロックを探しましょう。残ったマスを選び、続いて、その合計や差に合わない候補を選んでください。</translation>
    </message>
    <message>
        <source>Pick the empty cells along a chain of signs, and then the candidates that are too low or too high.</source>
        <translation>同じ向きに続く不等号をたどって空きマスを選び、続いて、小さすぎる候補や大きすぎる候補を選んでください。</translation>
    </message>
    <message>
        <source>Pick all the empty cells of one line, with its round end, and then the candidates that are too low or too high.</source>
        <translation>1本のラインの空きマスを、根元も含めてすべて選び、続いて、小さすぎる候補や大きすぎる候補を選んでください。</translation>
    </message>
    <message>
        <source>Pick the empty cells on the two sides of a mark, and then the candidates that have no partner across it.</source>
        <translation>1つの印をはさむ空きマスを選び、続いて、反対側に相手のいない候補を選んでください。</translation>
    </message>
    <message>
        <source>Find two neighbours with no mark between them. Pick whichever of them are empty, and then the candidates that one rules out in the other.</source>
        <translation>間に印のない隣どうしの2マスを探しましょう。そのうちの空きマスを選び、続いて、隣のマスのせいで入らない候補を選んでください。</translation>
    </message>
    <message>
        <source>Find two neighbours on a line. Pick whichever of them are empty, and then the candidates that have no partner far enough away.</source>
        <translation>ラインの上で隣どうしの2マスを探しましょう。そのうちの空きマスを選び、続いて、十分に離れた相手のいない候補を選んでください。</translation>
    </message>
    <message>
        <source>Find two cells equally far from the ends of a line. Pick whichever of them are empty, and then the candidates that they do not share.</source>
        <translation>ラインの両端から同じ位置にある2マスを探しましょう。そのうちの空きマスを選び、続いて、片方にしかない候補を選んでください。</translation>
    </message>
    <message>
        <source>Pick the empty cells of a line, and then the candidates that are in none of its runs.</source>
        <translation>1本のラインの空きマスをすべて選び、続いて、どの連番にも出てこない候補を選んでください。</translation>
    </message>
    <message>
        <source>Pick all the empty cells of a cage or a line, and then the candidates that no way of filling it uses.</source>
        <translation>1つのケージやラインの空きマスをすべて選び、続いて、どの並べ方にも出てこない候補を選んでください。</translation>
    </message>
    <message>
        <source>%1 is not the last empty cell of a sum.</source>
        <translation>%1は、ケージや矢印の最後の空きマスではありません。</translation>
    </message>
    <message>
        <source>No row, column or box leaves only %1 over, and nor do a few that touch.</source>
        <translation>どの行・列・ブロックを数えても、隣り合ういくつかをまとめて数えても、%1だけが残ることはありません。</translation>
    </message>
    <message>
        <source>%1 is not the only place for any digit that its cage must hold.</source>
        <translation>このケージが必ず使う数字の中に、%1にしか入らないものはありません。</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>数字の探し方</translation>
    </message>
    <message>
        <source>Boxes and lines</source>
        <translation>ブロックと行・列</translation>
    </message>
    <message>
        <source>Tuples and their hidden sides</source>
        <translation>同盟とその裏</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>フィッシュ</translation>
    </message>
    <message>
        <source>Short chains and wings</source>
        <translation>短いチェーンとウイング</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>チェーン</translation>
    </message>
    <message>
        <source>Side path: other grids</source>
        <translation>寄り道：いろいろな盤面</translation>
    </message>
    <message>
        <source>Side path: killer</source>
        <translation>寄り道：サムナンプレ</translation>
    </message>
    <message>
        <source>Side path: signs and lines</source>
        <translation>寄り道：記号とライン</translation>
    </message>
    <message>
        <source>Show the answer (N)</source>
        <translation>答えを見る (N)</translation>
    </message>
    <message>
        <source>A nudge (N)</source>
        <translation>ちょっとだけヒント (N)</translation>
    </message>
    <message>
        <source>Another nudge (N)</source>
        <translation>もう少しヒント (N)</translation>
    </message>
    <message>
        <source>Now enter it yourself (H)</source>
        <translation>自分で入力してみる (H)</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>正解！</translation>
    </message>
    <message>
        <source>Here is the reasoning of another such step.</source>
        <translation>同じ手筋の別の例で、考え方を示します。</translation>
    </message>
    <message>
        <source>No, %1 finds nothing here.</source>
        <translation>この盤面では、%1は使えません。</translation>
    </message>
    <message>
        <source>Find a row, column or box with one empty cell. Select that cell, and enter its digit.</source>
        <translation>空きマスが1つだけの行・列・ブロックを探しましょう。そのマスを選んで、数字を入れてください。</translation>
    </message>
    <message>
        <source>Find a digit that has only one place left in a row, column or box. Select that cell, and enter the digit.</source>
        <translation>行・列・ブロックの中で、入る場所が1つしかない数字を探しましょう。そのマスを選んで、数字を入れてください。</translation>
    </message>
    <message>
        <source>Find a cell with only one candidate left. Select it, and enter that digit.</source>
        <translation>候補が1つしか残っていないマスを探しましょう。そのマスを選んで、数字を入れてください。</translation>
    </message>
    <message>
        <source>Find a digit whose places in a box all lie in one line. Pick those cells, and then that digit in the rest of the line.</source>
        <translation>ブロックの中で、入る場所が1つの行か列に並んでいる数字を探しましょう。そのマスを選び、続いて、同じ行・列のほかのマスからその候補を選んでください。</translation>
    </message>
    <message>
        <source>Find a digit whose places in a line all lie in one box. Pick those cells, and then that digit in the rest of the box.</source>
        <translation>行か列の中で、入る場所が1つのブロックに収まっている数字を探しましょう。そのマスを選び、続いて、同じブロックのほかのマスからその候補を選んでください。</translation>
    </message>
    <message>
        <source>Pick the candidates of a chain in order. The links between them are strong and weak in turn, and the first and last are strong. Then pick the candidates that it removes.</source>
        <translation>チェーンの候補を、端から順に選んでください。強リンクと弱リンクを交互につなぎ、最初と最後は強リンクにします。続いて、消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Click each mark, or type its digit. With Shift it joins the last one as a group. Backspace takes one back, and a right-click picks a removal.</source>
        <translation>候補をクリックするか、数字キーで選びます。Shift を押しながら選ぶと、直前の候補とグループになります。Backspace で1つ戻り、右クリックで消す候補を選べます。</translation>
    </message>
    <message>
        <source>Click each mark, or type its digit. Backspace takes one back, and a right-click picks a removal.</source>
        <translation>候補をクリックするか、数字キーで選びます。Backspace で1つ戻り、右クリックで消す候補を選べます。</translation>
    </message>
    <message>
        <source>Look in %1.</source>
        <translation>%1を見てみましょう。</translation>
    </message>
    <message>
        <source>The digit goes in %1.</source>
        <translation>数字が入るのは%1です。</translation>
    </message>
    <message>
        <source>Start from %1.</source>
        <translation>%1から始めましょう。</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, every column and every box with a thick border holds each digit from 1 to 9 once.</source>
        <translation>どの行（横）、どの列（縦）、どの太枠のブロックにも、1から9の数字が1つずつ入るように盤面を埋めます。</translation>
    </message>
    <message>
        <source>New to it? A small guided puzzle takes a minute. Or just play: the clock waits until you begin.</source>
        <translation>初めてなら、案内付きの小さな問題を1分で試せます。すぐに遊んでもかまいません。タイマーは、始めるまで止まっています。</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>すぐに遊ぶ</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>遊び方を見る</translation>
    </message>
    <message>
        <source>Your first puzzle</source>
        <translation>はじめての問題</translation>
    </message>
    <message>
        <source>Each row, each column and each box with a thick border holds 1, 2, 3 and 4, once each.</source>
        <translation>どの行（横）、どの列（縦）、どの太枠のブロックにも、1、2、3、4が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Not quite: look again at %1. Select that cell and type another digit, or press Undo.</source>
        <translation>おしい！%1をもう一度見てみましょう。そのマスを選んで別の数字を入れるか、「元に戻す」を押してください。</translation>
    </message>
    <message>
        <source>Good. Now finish it yourself: look for a row, a column or a box with one empty cell.</source>
        <translation>その調子です。残りは自分で解いてみましょう。空きマスが1つだけの行・列・ブロックを探します。</translation>
    </message>
    <message>
        <source>Leave the guide and play</source>
        <translation>案内をやめて遊ぶ</translation>
    </message>
    <message>
        <source>This puzzle needs %1.</source>
        <translation>この問題には%1が必要です。</translation>
    </message>
    <message>
        <source>When no digit comes by scanning, press Fill marks (F) and look for the pattern. Ctrl and a digit erases a mark.</source>
        <translation>見るだけで数字が決まらなくなったら、「候補をメモ」（F キー）を押して形を探しましょう。メモは Ctrl と数字キーで消せます。</translation>
    </message>
    <message>
        <source>Going over your moves.</source>
        <translation>手順を調べています。</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>今回のゲーム</translation>
    </message>
    <message>
        <source>Next goes to each moment worth a look. Drag the timeline, or use the arrow keys, to replay every move.</source>
        <translation>「次へ」で、見ておきたい場面を順にたどります。タイムラインをドラッグするか矢印キーを押すと、1手ずつ再生できます。</translation>
    </message>
    <message>
        <source>Show me (H)</source>
        <translation>見てみる (H)</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>飛ばす</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>はじめの盤面</translation>
    </message>
    <message>
        <source>The puzzle as you found it.</source>
        <translation>解き始める前の盤面です。</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1手目</translation>
    </message>
    <message>
        <source>What next</source>
        <translation>次にやること</translation>
    </message>
    <message>
        <source>There is nothing to add.</source>
        <translation>特にありません。</translation>
    </message>
    <message>
        <source>That is the whole rule. A full-size puzzle is the same, with the digits 1 to 9.</source>
        <translation>ルールはこれだけです。ふつうの大きさの問題も、数字が1から9になるだけで同じです。</translation>
    </message>
    <message>
        <source>The course teaches one way of finding digits at a time. It is always under Learn.</source>
        <translation>コースでは、数字の見つけ方を1つずつ学べます。「学ぶ」メニューからいつでも開けます。</translation>
    </message>
    <message>
        <source>Go on with the course</source>
        <translation>コースを続ける</translation>
    </message>
    <message>
        <source>You had the solution in view, so this time is left out of your statistics.</source>
        <translation>途中で答えを見たため、このタイムは成績に入りません。</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>ゲームを振り返る</translation>
    </message>
    <message>
        <source>The puzzle (H)</source>
        <translation>仕上げの問題へ (H)</translation>
    </message>
    <message>
        <source>Mixed round</source>
        <translation>総合練習</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>練習 %1問目（全%2問）</translation>
    </message>
    <message>
        <source>You saw this answer, so try another like it.</source>
        <translation>答えを見たので、似た問題をもう1問解いてみましょう。</translation>
    </message>
    <message>
        <source>Your place in the course</source>
        <translation>コースを始める場所</translation>
    </message>
    <message>
        <source>Start at %1.</source>
        <translation>「%1」から始めましょう。</translation>
    </message>
    <message>
        <source>Start there (H)</source>
        <translation>ここから始める (H)</translation>
    </message>
    <message>
        <source>Placement: question %1 of at most %2</source>
        <translation>実力チェック：%1問目（最大%2問）</translation>
    </message>
    <message>
        <source>I don&apos;t know this one</source>
        <translation>わからない</translation>
    </message>
    <message>
        <source>It needs this chapter&apos;s rule, and only scanning besides.</source>
        <translation>この章のルールと、基本の探し方だけで解けます。</translation>
    </message>
    <message>
        <source>A small one, with a guide.</source>
        <translation>案内付きの小さな問題です。</translation>
    </message>
    <message>
        <source>It needs a tuple. Find it from whichever side you like.</source>
        <translation>同盟が必要です。表と裏のどちらから見つけてもかまいません。</translation>
    </message>
    <message>
        <source>A whole puzzle</source>
        <translation>仕上げの問題</translation>
    </message>
    <message>
        <source>It opens in the main window. The game that is there stays in your library.</source>
        <translation>メインウィンドウで開きます。今のゲームはライブラリに残ります。</translation>
    </message>
    <message>
        <source>You have solved one of these.</source>
        <translation>この章の問題はクリア済みです。</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>次の章へ</translation>
    </message>
    <message>
        <source>Play it (H)</source>
        <translation>解いてみる (H)</translation>
    </message>
    <message>
        <source>That gives no digit yet, but it brings one nearer.</source>
        <translation>数字はまだ決まりませんが、一歩近づきました。</translation>
    </message>
    <message>
        <source>Only one of the techniques below finds a digit, or a candidate to erase, on this board. Which?</source>
        <translation>この盤面で数字を決めたり候補を消したりできるのは、下の手筋のうち1つだけです。どれでしょう？</translation>
    </message>
    <message>
        <source>Find %1 cells of a row, column or box that have only %1 digits between them. Pick those cells, and then the same digits in the cells around them.</source>
        <translation>同じ行・列・ブロックの%1マスで、候補が合わせて%1種類しかない組を探しましょう。そのマスを選び、続いて、まわりのマスにある同じ数字を選んでください。</translation>
    </message>
    <message>
        <source>Find %1 digits that fit only %1 cells of a row, column or box. Pick those cells, and then the other candidates in them.</source>
        <translation>同じ行・列・ブロックで、%1マスにしか入らない%1種類の数字を探しましょう。そのマスを選び、続いて、そこにあるほかの候補を選んでください。</translation>
    </message>
    <message>
        <source>Find a digit whose places in %1 rows lie in just %1 columns, or the other way round. Pick those cells, and then that digit in the rest of the lines that cross them.</source>
        <translation>ある数字の入る場所が、%1本の行で同じ%1本の列に限られる形（行と列は逆でも可）を探しましょう。そのマスを選び、続いて、交わる列や行のほかのマスにあるその数字を選んでください。</translation>
    </message>
    <message>
        <source>Click a cell to pick it. To pick a candidate, right-click it, or click its cell and type it. Esc clears the picks, and with none it closes this window.</source>
        <translation>マスはクリックで選びます。候補は右クリックするか、マスをクリックして数字を入力します。Escで選択を消せます。何も選んでいなければ、この画面を閉じます。</translation>
    </message>
    <message>
        <source>Look for %1.</source>
        <translation>注目する数字は%1です。</translation>
    </message>
    <message>
        <source>That digit is right, but it is found in another way than by %1. Look for one that is.</source>
        <translation>その数字は合っていますが、%1とは別の方法で決まるものです。この手筋で決まる数字を探しましょう。</translation>
    </message>
    <message>
        <source>Click a mark or a cell to paint it in the colour marked L, and right-click for the one marked R. Choose those on the keypad in the same way. Enter paints the selected cells.</source>
        <translation>メモやマスをクリックすると「左」の色、右クリックすると「右」の色で塗ります。色はキーパッドのクリックと右クリックで選びます。Enterで、選択中のマスを塗ります。</translation>
    </message>
    <message>
        <source>The chain does not prove what is claimed about %1.</source>
        <translation>%1についての結論は、このチェーンからは導けません。</translation>
    </message>
    <message>
        <source>Your chain holds</source>
        <translation>このチェーンは成り立ちます</translation>
    </message>
    <message>
        <source>Take it back (H)</source>
        <translation>取り消す (H)</translation>
    </message>
    <message>
        <source>Play on from here (Z)</source>
        <translation>ここから自分で解く (Z)</translation>
    </message>
    <message>
        <source>The digits written cannot satisfy %1.</source>
        <translation>いま入っている数字では、%1の条件を満たせません。</translation>
    </message>
    <message>
        <source>The combinations that you struck out are only notes, and were not checked.</source>
        <translation>線を引いた組み合わせはメモなので、チェックしていません。</translation>
    </message>
    <message>
        <source>Further hints with the same technique, right after it: %1.</source>
        <translation>このあと続けて、同じ手筋のヒントを%1回使いました。</translation>
    </message>
    <message>
        <source>Next chapter (H)</source>
        <translation>次の章へ (H)</translation>
    </message>
    <message>
        <source>Any chapter before it that you have not done will be marked as skipped. You can still open it.</source>
        <translation>それより前の終えていない章は「スキップ」になります。あとから開くこともできます。</translation>
    </message>
    <message>
        <source>A few exercises find your place in the course. If a technique is new to you, just say so.</source>
        <translation>いくつかの問題で、コースのどこから始めるかを決めます。知らない手筋は、下のボタンで飛ばしてください。</translation>
    </message>
    <message>
        <source>It needs %1, and otherwise only what came earlier in the course.</source>
        <translation>%1と、コースでこれまでに出てきた手筋だけで解けます。</translation>
    </message>
    <message>
        <source>The digits written cannot make that sum.</source>
        <translation>いまの数字では、この合計になりません。</translation>
    </message>
    <message>
        <source>Strike one out by a click, or X and Space.</source>
        <translation>クリックか、XとSpaceで線を引けます。</translation>
    </message>
    <message>
        <source>Click the mark that the chain starts from, or type its digit.</source>
        <translation>チェーンの始点にするメモをクリックするか、その数字を入力してください。</translation>
    </message>
    <message>
        <source>Draw links</source>
        <translation>リンクを描く</translation>
    </message>
    <message>
        <source>Done (G)</source>
        <translation>完了 (G)</translation>
    </message>
    <message>
        <source>Check it (R)</source>
        <translation>検証する (R)</translation>
    </message>
    <message>
        <source>The digits in %1 break a rule.</source>
        <translation>%1の数字がルールに反しています。</translation>
    </message>
    <message>
        <source>No digit is left for %1.</source>
        <translation>%1に入る数字がなくなりました。</translation>
    </message>
    <message>
        <source>No place is left for %1 in %2.</source>
        <translation>%2で、%1の入る場所がなくなりました。</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>仮置き</translation>
    </message>
    <message>
        <source>Supposing %1, play on. What you write is slanted and in another colour, and is not yet part of the game.</source>
        <translation>%1を仮に置いて進めます。入れた数字は別の色の斜体になり、ゲームにはまだ反映されません。</translation>
    </message>
    <message>
        <source>Drop it (Shift+J)</source>
        <translation>破棄 (Shift+J)</translation>
    </message>
    <message>
        <source>Keep it (J)</source>
        <translation>確定 (J)</translation>
    </message>
    <message>
        <source>If each move was forced, the supposition is false.</source>
        <translation>途中の手がすべて必然なら、仮置きは誤りです。</translation>
    </message>
    <message>
        <source>Erase that candidate (Ctrl+J)</source>
        <translation>その候補を消す (Ctrl+J)</translation>
    </message>
    <message>
        <source>Hints and checks wait until you keep it or drop it.</source>
        <translation>確定するか破棄するまで、ヒントとチェックは使えません。</translation>
    </message>
    <message>
        <source>Fill in the singles (V)</source>
        <translation>すぐに決まる数字を埋める (V)</translation>
    </message>
    <message>
        <source>It is drawn strong, but %1 and %2 could both be false.</source>
        <translation>強リンクとして描かれていますが、%1と%2は、どちらも偽になることがあります。</translation>
    </message>
    <message>
        <source>They are not the two candidates of a cell, the places of a digit in a house, or two digits of an almost locked set.</source>
        <translation>1マスに残る2つの候補でも、ある数字の行・列・ブロック内のすべての場所でも、ALSの2つの数字でもありません。</translation>
    </message>
    <message>
        <source>There is still %1.</source>
        <translation>%1がまだ残っています。</translation>
    </message>
    <message>
        <source>It is drawn weak, but %1 and %2 do not rule each other out: they neither share a cell, nor are one digit in cells that all see each other.</source>
        <translation>弱リンクとして描かれていますが、%1と%2は互いを排除しません。同じマスの候補でも、互いに見えるマスの同じ数字でもないからです。</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is weak where a strong one is needed. Links must be strong and weak in turn.</source>
        <translation>%1から%2へは強リンクが必要ですが、弱リンクになっています。強リンクと弱リンクは交互につなぎます。</translation>
    </message>
    <message>
        <source>The link from %1 to %2 follows a strong one, so it must be weak. But the two could both be true.</source>
        <translation>%1から%2へのリンクは強リンクの次なので、弱リンクでなければなりません。しかし、この2つは同時に真になることがあります。</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is not joined to an end of the chain.</source>
        <translation>%1から%2へのリンクが、チェーンの端につながっていません。</translation>
    </message>
    <message>
        <source>A chain needs at least two strong links, with a weak one between them. Press G to draw them.</source>
        <translation>チェーンには、弱リンクをはさんだ2本以上の強リンクが必要です。Gで描き始められます。</translation>
    </message>
    <message>
        <source>A chain can be checked if its strong links use at most %1 cells and houses.</source>
        <translation>検証できるのは、強リンクに使うマスと行・列・ブロックが合わせて%1個までのチェーンです。</translation>
    </message>
    <message>
        <source>Every link holds, so at least one end is true: %1, or %2. But no candidate conflicts with both.</source>
        <translation>リンクはすべて正しく、両端の%1か%2の少なくとも一方は真です。ただし、その両方とぶつかる候補がありません。</translation>
    </message>
    <message>
        <source>Never mind (I)</source>
        <translation>やめる (I)</translation>
    </message>
    <message>
        <source>Link %1 fails</source>
        <translation>%1本目のリンクが不成立です</translation>
    </message>
    <message>
        <source>Not a chain yet</source>
        <translation>まだチェーンになっていません</translation>
    </message>
    <message>
        <source>It holds, but removes nothing</source>
        <translation>成り立ちますが、消せる候補はありません</translation>
    </message>
    <message>
        <source>A chain can have up to %1 links and %2 characters.</source>
        <translation>読めるチェーンは、リンク%1本、%2文字までです。</translation>
    </message>
    <message>
        <source>“%1” is not a candidate on this board.</source>
        <translation>「%1」は、この盤面の候補にありません。</translation>
    </message>
    <message>
        <source>The text ends too soon.</source>
        <translation>テキストが途中で終わっています。</translation>
    </message>
    <message>
        <source>The text cannot be read from “%1” on.</source>
        <translation>「%1」から先を読めません。</translation>
    </message>
    <message>
        <source>The chain was not read</source>
        <translation>チェーンを読めませんでした</translation>
    </message>
    <message>
        <source>Eureka notation looks like this: %1</source>
        <translation>Eureka記法の例：%1</translation>
    </message>
    <message>
        <source>Nothing to skip</source>
        <translation>自動で進める手がありません</translation>
    </message>
    <message>
        <source>No technique up to level %1 finds a step here.</source>
        <translation>%1までの手筋で進める手は、ここにはありません。</translation>
    </message>
    <message>
        <source>There is no single to fill in.</source>
        <translation>すぐに決まる数字はありません。</translation>
    </message>
    <message>
        <source>Your chain holds, but proves less than it claims</source>
        <translation>チェーンは成立しますが、書かれた結論には届きません</translation>
    </message>
    <message>
        <source>Next comes a strong link. Suppose that %1 is false, and pick a candidate that must then be true.</source>
        <translation>次は強リンクです。%1が偽のとき、必ず真になる候補を選んでください。</translation>
    </message>
    <message>
        <source>Next comes a weak link. Suppose that %1 is true, and pick a candidate that must then be false.</source>
        <translation>次は弱リンクです。%1が真のとき、必ず偽になる候補を選んでください。</translation>
    </message>
    <message>
        <source>Space switches between strong and weak, Shift+click makes a group, and Delete takes back a link. To start elsewhere, click the boxed candidate.</source>
        <translation>Space で強弱の切り替え、Shift+クリックでグループ化、Delete でリンクの取り消しができます。別の場所から始めるには、枠の付いた候補をクリックします。</translation>
    </message>
    <message>
        <source>Click the mark that you want to try out, or move to its cell with the arrow keys and type it.</source>
        <translation>試したい候補をクリックするか、矢印キーでマスへ移動して数字を入力してください。</translation>
    </message>
    <message>
        <source>Mixed round: %1 of %2 right first time</source>
        <translation>総合練習：%2問中%1問が一発正解</translation>
    </message>
    <message>
        <source>Find this rectangle. Pick its four corners, and then the candidates that it removes.</source>
        <translation>この長方形を探しましょう。4つの角を選び、続いて消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Find this loop. Pick every cell round it, and any other that the argument needs, and then the candidates that it removes.</source>
        <translation>このループを探しましょう。ループのマスすべてと、ほかに必要なマスがあればそのマスを選び、続いて消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Find this pattern. Pick the cells with extra candidates, and any other that the argument needs, and then the candidates that it removes.</source>
        <translation>この形を探しましょう。別候補のあるマスと、ほかに必要なマスがあればそのマスを選び、続いて消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Find this fish. Pick all the places of its digit in the base, with any fins, and then the candidates that it removes.</source>
        <translation>このフィッシュを探しましょう。ベースでその数字が入るマスすべて（フィンも含む）を選び、続いて消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Colour along strong links in your head. Pick the cells that you coloured, and then the candidates that the colours rule out.</source>
        <translation>強リンクをたどって、頭の中で色分けしましょう。色を付けたマスを選び、続いて消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Find this pattern. Pick every cell of its set or sets, and then the candidates that it removes.</source>
        <translation>この形を探しましょう。組をつくるマスすべてを選び、続いて消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Find this pattern. Pick the pair and the cells that rule out its combinations, and then the candidates that it removes.</source>
        <translation>この形を探しましょう。ペアの2マスと、その組み合わせを打ち消すマスを選び、続いて消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Find this pattern. Pick its two base cells and its two targets, and then the candidates that it removes.</source>
        <translation>この形を探しましょう。ベースの2マスとターゲットの2マスを選び、続いて消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Find this pattern. Pick the empty cells that are left over, inside and outside, and then the candidates that it removes.</source>
        <translation>この形を探しましょう。内側と外側に余った空きマスを選び、続いて消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Find this argument. Pick every cell that it passes through, in any order, and then the candidates that it removes.</source>
        <translation>この手筋を探しましょう。たどるマスすべて（順不同）を選び、続いて消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Find two strong links on one digit that form this pattern. Pick the four cells at their ends, and then that digit in the cells that see both free ends.</source>
        <translation>この形をつくる、同じ数字の強リンク2本を探しましょう。その両端の4マスを選び、続いて、つながっていない2つの端が両方見えるマスにあるその数字を選んでください。</translation>
    </message>
    <message>
        <source>Find this pattern. Pick all the places of its digit in the box, and both ends of the strong link, and then the candidates that it removes.</source>
        <translation>この形を探しましょう。ブロックの中でその数字が入るマスすべてと、強リンクの両端を選び、続いて消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Find a pivot and its two wings. Pick those three cells, and then the candidates that they remove.</source>
        <translation>軸と2つの翼を探しましょう。その3マスを選び、続いて消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Find two cells with the same two candidates, joined by a strong link. Pick those cells and both ends of the link, and then the candidates that they remove.</source>
        <translation>同じ2つの候補を持ち、強リンクでつながる2マスを探しましょう。その2マスと強リンクの両端を選び、続いて消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Find this rectangle. Pick its four corners and the other cells of the tuple, and then the candidates that it removes.</source>
        <translation>この長方形を探しましょう。4つの角と、同盟をつくるほかのマスを選び、続いて消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Already complete</source>
        <translation>すでに完成しています</translation>
    </message>
    <message>
        <source>This grid came with every digit filled in, and they are all right.</source>
        <translation>この盤面は初めからすべての数字が埋まっていて、どれも合っています。</translation>
    </message>
    <message>
        <source>Then press Check.</source>
        <translation>入れたら「答え合わせ」を押します。</translation>
    </message>
    <message>
        <source>Look at %1, which is tinted. It has %2, so one digit is missing. Type that digit in its empty cell.</source>
        <translation>色の付いた%1に注目しましょう。%2があるので、足りない数字は1つです。空きマスに、その数字を入れてください。</translation>
    </message>
    <message>
        <source>The grid had a mistake when it was opened, so there is no move to go back to.</source>
        <translation>開いたときから間違いがあったので、戻れる手はありません。</translation>
    </message>
</context>
<context>
    <name>Post</name>
    <message>
        <source>Singles: %1</source>
        <translation>シングル: %1</translation>
    </message>
</context>
<context>
    <name>PostMenu</name>
    <message>
        <source>A post: the grid &amp;and the step</source>
        <translation>投稿文：盤面とこの手(&amp;A)</translation>
    </message>
    <message>
        <source>A post: the grid and the &amp;whole path</source>
        <translation>投稿文：盤面と解き筋(&amp;W)</translation>
    </message>
    <message>
        <source>The &amp;step</source>
        <translation>この手だけ(&amp;S)</translation>
    </message>
    <message>
        <source>The &amp;path</source>
        <translation>解き筋だけ(&amp;P)</translation>
    </message>
    <message>
        <source>For a fo&amp;rum</source>
        <translation>掲示板用(&amp;R)</translation>
    </message>
    <message>
        <source>The candidate &amp;grid</source>
        <translation>候補つきの盤面だけ(&amp;G)</translation>
    </message>
</context>
<context>
    <name>PrintRun</name>
    <message>
        <source>The pages could not be made ready for the printer: %1</source>
        <translation>プリンターに送るページを用意できませんでした: %1</translation>
    </message>
    <message>
        <source>The fronts were sent to “%1” as job %2.</source>
        <translation>表面を「%1」に送りました（ジョブ %2）。</translation>
    </message>
    <message>
        <source>The pages were sent to “%1” as job %2.</source>
        <translation>ページを「%1」に送りました（ジョブ %2）。</translation>
    </message>
    <message>
        <source>The answer key was sent to “%1” as job %2.</source>
        <translation>別冊の答えを「%1」に送りました（ジョブ %2）。</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>もう一度送る(&amp;T)</translation>
    </message>
    <message>
        <source>The fronts have been sent. When they have all come out:

1. Take the stack, and do not change its order.
2. Put it in the tray so that the blank sides will be printed.
3. Turn it so that the edge which came out last goes in first.

Which sheet will the printer now take first?</source>
        <translation>表面を送りました。すべて出てきたら、次のようにしてください。

1. 紙の束を、順番を変えずに取り出します。
2. 白い面に印刷されるように、給紙トレイに入れます。
3. 最後に出てきた側の端が、先に入る向きにします。

プリンターが最初に引き込むのは、どの紙ですか？</translation>
    </message>
    <message>
        <source>The one printed &amp;first</source>
        <translation>最初に印刷された紙(&amp;F)</translation>
    </message>
    <message>
        <source>The one printed &amp;last</source>
        <translation>最後に印刷された紙(&amp;L)</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>ページを作っています…</translation>
    </message>
    <message>
        <source>The backs were sent to “%1” as job %2.</source>
        <translation>裏面を「%1」に送りました（ジョブ %2）。</translation>
    </message>
    <message>
        <source>“%1” did not accept the pages: %2</source>
        <translation>「%1」がページを受け付けませんでした: %2</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Number Place</source>
        <translation>ナンプレ</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>第%1問</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2 ページ</translation>
    </message>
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
        <extracomment>%1 is a question, such as &quot;Where can 4 go in row 6?&quot;</extracomment>
        <translation>はじめの一手：%1</translation>
    </message>
    <message>
        <source>Later on, it takes a forcing chain or net.</source>
        <translation>その先で、フォーシングチェーンかフォーシングネットが必要になります。</translation>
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
        <translation>「%1」のうち、答えが1つに決まらない%2問を除きました（最初は第%3問です）。</translation>
    </message>
    <message>
        <source>This puzzle is too long for a QR code of this size.</source>
        <translation>この問題は、この大きさのQRコードには収まりません。</translation>
    </message>
    <message>
        <source>Find: %1</source>
        <extracomment>The task of an exercise. %1 is a technique.</extracomment>
        <translation>「%1」を探す</translation>
    </message>
    <message>
        <source>Issue %1</source>
        <translation>第%1号</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A title; numbers such as &quot;Nos. 13–24&quot;.</extracomment>
        <translation>%1&#x3000;%2</translation>
    </message>
    <message>
        <source>No installed font can print %1. Install one that can, or the pages will have empty squares there.</source>
        <translation>%1 を印刷できるフォントがありません。対応するフォントを入れないと、その文字は四角になります。</translation>
    </message>
    <message>
        <source>Rows are numbered from the top and columns from the left, so r4c7 is the cell in row 4 and column 7.</source>
        <translation>行は上から、列は左から数えます。「4行7列」は、上から4つ目、左から7つ目のマスです。</translation>
    </message>
    <message>
        <source>A box or a region is a block of cells inside thick lines.</source>
        <translation>ブロックやエリアは、太い線で囲まれたマスのまとまりです。</translation>
    </message>
    <message>
        <source>A cell&apos;s candidates are the digits that can still go in it, written small.</source>
        <translation>候補とは、そのマスにまだ入る可能性のある数字のことで、小さく書き込みます。</translation>
    </message>
    <message>
        <source>A strong link joins two candidates of which one must be true: the only two places of a digit in a house, or the only two digits of a cell.</source>
        <translation>強リンクとは、どちらかが必ず正解になる2つの候補のことです。ユニットで入る場所が2つだけの数字や、候補が2つだけのマスがそうです。</translation>
    </message>
    <message>
        <source>A house has one empty cell, so the digit that it lacks goes there.</source>
        <translation>ユニットの空きマスが1つだけなら、足りない数字がそこに入ります。</translation>
    </message>
    <message>
        <source>A digit has only one place left in a house, so it goes there.</source>
        <translation>あるユニットで、数字の入る場所が1マスだけなら、そこに決まります。</translation>
    </message>
    <message>
        <source>A cell sees every digit but one, so that one goes in it.</source>
        <translation>あるマスから見えていない数字が1つだけなら、その数字が入ります。</translation>
    </message>
    <message>
        <source>A cage or an arrow has one empty cell, so the sum gives its digit.</source>
        <translation>ケージや矢印の空きマスが1つだけなら、合計からその数字がわかります。</translation>
    </message>
    <message>
        <source>Only a few sets of digits make a cage&apos;s sum. A digit that is in none of them is ruled out of the cage.</source>
        <translation>ケージの合計になる数字の組み合わせは限られています。どの組み合わせにもない数字は、そのケージに入りません。</translation>
    </message>
    <message>
        <source>A cell that must be greater than another is greater than that cell&apos;s least candidate, and the other is less than its greatest.</source>
        <translation>大きい側のマスは、小さい側の最小の候補より大きくなります。小さい側のマスは、大きい側の最大の候補より小さくなります。</translation>
    </message>
    <message>
        <source>A rule ties two cells together. A candidate of one is ruled out if no candidate of the other goes with it.</source>
        <translation>ルールで結ばれた2マスに注目します。相手のどの候補とも合わない候補は消せます。</translation>
    </message>
    <message>
        <source>The line holds a run of consecutive digits. A digit that is in no run that still fits is ruled out.</source>
        <translation>線の上には連続する数字が入ります。まだ入りうるどの並びにもない数字は消せます。</translation>
    </message>
    <message>
        <source>The least and the greatest sum along an arrow limit the digit in its circle, and the circle limits each cell of the arrow.</source>
        <translation>矢印の上の合計の最小と最大から、丸に入る数字が絞れます。逆に、丸の候補から矢印の各マスも絞れます。</translation>
    </message>
    <message>
        <source>Every house has the same total, which is 45 with the digits 1 to 9. Take the cages&apos; sums from it, and you have the sum of the cells that are left over or stick out.</source>
        <translation>どのユニットも合計は同じで、1から9なら45です。ケージの合計と比べると、余ったマスやはみ出したマスの合計がわかります。</translation>
    </message>
    <message>
        <source>Every set that makes a cage&apos;s sum has a certain digit, and only one of its cells can take that digit.</source>
        <translation>ケージのどの組み合わせにも含まれる数字があり、その入る場所がケージの中で1マスだけなら、そこに決まります。</translation>
    </message>
    <message>
        <source>Every way to fill a cage, a line or a sum uses a certain digit. It is ruled out of each cell that sees all of its places there.</source>
        <translation>ケージや線、合計のどの埋め方でも必ず使う数字があれば、その入る場所すべてが見えるマスから消せます。</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a house all lie in one cage. So the cage must use that digit, and sets without it are ruled out.</source>
        <translation>あるユニットで、数字の入る場所がすべて1つのケージの中にあれば、そのケージは必ずその数字を使います。その数字を含まない組み合わせは除けます。</translation>
    </message>
    <message>
        <source>Try the ways in which the candidates can fill a cage or a line. A candidate that is in none of them is ruled out.</source>
        <translation>ケージや線のマスに、候補を当てはめてみます。どの当てはめ方にも出てこない候補は消せます。</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a box all lie in one row or column. It is ruled out of the rest of that row or column.</source>
        <translation>あるブロックで、数字の入る場所がすべて1つの行か列に並んでいれば、その行や列のほかのマスからその数字を消せます。</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a row or column all lie in one box. It is ruled out of the rest of that box.</source>
        <translation>ある行や列で、数字の入る場所がすべて1つのブロックの中にあれば、そのブロックのほかのマスからその数字を消せます。</translation>
    </message>
    <message>
        <source>Two cells of a house have the same two candidates and no others. They use up both digits, which are ruled out of the rest of the house.</source>
        <translation>同じユニットの2マスの候補が、同じ2つの数字だけなら、その2マスで両方を使い切ります。ユニットのほかのマスから、その2つを消せます。</translation>
    </message>
    <message>
        <source>Two digits fit only in the same two cells of a house. They fill both cells, whose other candidates are ruled out.</source>
        <translation>あるユニットで、2つの数字の入る場所が同じ2マスだけなら、その2マスはその数字で埋まります。2マスのほかの候補を消せます。</translation>
    </message>
    <message>
        <source>Some cells of a house have between them only as many candidates as there are cells: three in a triple, four in a quad. Those digits are ruled out of the rest of the house.</source>
        <translation>同じユニットのいくつかのマスで、候補の種類がマスの数（三国同盟なら3、四国同盟なら4）と同じなら、ユニットのほかのマスからそれらの数字を消せます。</translation>
    </message>
    <message>
        <source>Some digits fit only in as many cells of a house as there are digits: three in a triple, four in a quad. The other candidates of those cells are ruled out.</source>
        <translation>あるユニットで、いくつかの数字の入る場所が、数字の数（裏三国同盟なら3、裏四国同盟なら4）と同じ数のマスだけなら、それらのマスのほかの候補を消せます。</translation>
    </message>
    <message>
        <source>In each of two rows a digit has two places, and they lie in the same two columns. The rows use up the digit in both columns, so it is ruled out of the rest of them. Rows and columns can swap roles.</source>
        <translation>2つの行で、ある数字の入る場所が同じ2列だけなら、その2列の数字はこの2行で使い切ります。2列のほかのマスから、その数字を消せます。行と列を入れ替えても同じです。</translation>
    </message>
    <message>
        <source>A digit&apos;s places in three rows all lie in three columns, or for a Jellyfish in four rows and four columns. It is ruled out of the rest of those columns. Rows and columns can swap roles.</source>
        <translation>3つの行で、ある数字の入る場所が同じ3列に収まれば（ジェリーフィッシュは4行と4列）、それらの列のほかのマスからその数字を消せます。行と列を入れ替えても同じです。</translation>
    </message>
    <message>
        <source>A digit&apos;s places in some rows would lie in as many columns, but for a few in one box: the fin. It is ruled out of the other cells of those columns that see the whole fin. Rows and columns can swap roles.</source>
        <translation>いくつかの行で、ある数字の入る場所が、1つのブロックにある余分な場所（フィン）を除けば同じ数の列に収まる形です。それらの列のほかのマスのうち、フィン全体が見えるマスからその数字を消せます。行と列を入れ替えても同じです。</translation>
    </message>
    <message>
        <source>A digit&apos;s places in some houses all lie in as many other houses. It is ruled out of the rest of those.</source>
        <translation>いくつかのユニットで、ある数字の入る場所が同じ数の別のユニットに収まれば、後者のほかのマスからその数字を消せます。</translation>
    </message>
    <message>
        <source>Some rows or columns nearly match as many regions. The cells left over on each side hold the same digits, so a digit that one side lacks is ruled out of the other.</source>
        <translation>いくつかの行や列が、同じ数のエリアとほぼ重なるとき、双方のはみ出したマスには同じ数字の組が入ります。片方に入らない数字は、もう片方からも消せます。</translation>
    </message>
    <message>
        <source>A digit has two strong links, and an end of one sees an end of the other. One of the two far ends must hold the digit, so it is ruled out of each cell that sees both.</source>
        <translation>同じ数字の強リンクが2本あり、片方の端どうしが互いに見えている形です。反対の端のどちらかに必ずその数字が入るので、その両方が見えるマスから消せます。</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a box form a cross, and a strong link outside the box has one end in line with an arm. The digit is ruled out of the cell in line with both the other end and the other arm.</source>
        <translation>ブロックの中で数字の入る場所が十字に並び、ブロックの外の強リンクの端が、十字の片方の腕の延長にある形です。もう一方の端ともう一方の腕の両方が見えるマスから、その数字を消せます。</translation>
    </message>
    <message>
        <source>A cell with two candidates, the pivot, sees two wings. Each wing has one of those digits, and the same third digit. One wing must take the third, so it is ruled out of each cell that sees both.</source>
        <translation>候補が2つのマス（軸）から、2つのマス（翼）が見えている形です。翼の候補は、軸の数字の一方ずつと、共通のもう1つの数字です。どちらかの翼に共通の数字が入るので、両方の翼が見えるマスから消せます。</translation>
    </message>
    <message>
        <source>Three cells have three candidates between them, or for a WXYZ-Wing four and four, and only one of the digits could be used twice there. So that digit is used, and is ruled out of each cell that sees all of its places there.</source>
        <translation>3マスの候補が合わせて3種類（WXYZウイングは4マスで4種類）で、2回使えそうな数字が1つだけの形です。その数字は必ずどれかに入るので、その場所すべてが見えるマスから消せます。</translation>
    </message>
    <message>
        <source>Two cells have the same two candidates, and each sees one end of a strong link on one of those digits. One of the two cells must take the other digit, which is ruled out of each cell that sees both.</source>
        <translation>同じ2つの候補を持つ2マスから、その一方の数字の強リンクの端が1つずつ見えている形です。2マスのどちらかにもう一方の数字が入るので、両方が見えるマスから消せます。</translation>
    </message>
    <message>
        <source>Cells with the same two candidates form a chain in which each sees the next, so the digits alternate. Both are ruled out of a cell that sees an odd and an even member.</source>
        <translation>同じ2つの候補を持つマスが、互いに見えながらつながると、2つの数字が交互に入ります。奇数番目と偶数番目の両方が見えるマスから、2つとも消せます。</translation>
    </message>
    <message>
        <source>Four cells in two rows, two columns and two boxes, none of them given, cannot end up with just two digits: those could be swapped, and the puzzle has one solution. A candidate that would lead to this is ruled out.</source>
        <translation>2行・2列・2ブロックにまたがる、初期数字でない4マスが2種類の数字だけで埋まると、入れ替えができて答えが2つになってしまいます。そうなってしまう候補は消せます。</translation>
    </message>
    <message>
        <source>Every empty cell has two candidates, but for one with three. The puzzle has one solution only if that cell takes the digit that has three places in its row.</source>
        <translation>1マスだけ候補が3つで、ほかの空きマスはすべて2つの形です。答えが1つに決まるには、そのマスに、その行で入る場所が3つある数字が入るしかありません。</translation>
    </message>
    <message>
        <source>Give the two ends of each strong link opposite marks, and go on from link to link. In each group, all of one mark are true. A candidate that fails whichever mark is true is ruled out.</source>
        <translation>強リンクの両端に別々の印を付け、リンクをたどって広げます。つながった組の中では、どちらかの印がすべて正解です。どちらが正解でも入らない候補は消せます。</translation>
    </message>
    <message>
        <source>Suppose that a candidate is false. A strong link makes a second true, that rules out a third, and so on, until a last one is true. So one of the two ends is true, and whatever conflicts with both is ruled out.</source>
        <translation>ある候補が不正解だとすると、強リンクで2つ目が正解、すると3つ目は不正解と続き、最後の候補が正解になります。両端のどちらかは正解なので、両方とぶつかる候補を消せます。</translation>
    </message>
    <message>
        <source>Some cells where a line crosses a box, with a few more from the line and from the box, have only as many digits as cells, and none can be used twice. So each is used there, and is ruled out of the cells that see all of its places.</source>
        <translation>行や列とブロックが交わるマスに、その行や列とブロックのマスをいくつか加えると、候補の種類がマスの数と同じで、どれも2回は使えない形です。どの数字も必ず使うので、その場所すべてが見えるマスから消せます。</translation>
    </message>
    <message>
        <source>An ALS is some cells of a house with one candidate more than cells: if it loses one digit, it uses all the rest. Such sets are joined by digits that only one of two can have. A digit that one end must use is ruled out of each cell that sees all of its places in both ends.</source>
        <translation>ALS は、同じユニットで候補の種類がマスの数より1つ多い組です。1種類が入らなくなると、残りがすべて入ります。片方にしか入らない数字で組をつなぐと、両端のどちらかに必ず入る数字が見つかります。その場所すべてが見えるマスから消せます。</translation>
    </message>
    <message>
        <source>Each candidate of one cell, the stem, sees into a petal: some cells of a house with one candidate more than cells. One petal must then use all of its other digits, so a digit that all petals share is ruled out of each cell that sees all of its places in them.</source>
        <translation>1つのマス（茎）の候補ごとに、候補の種類がマスの数より1つ多い組（花びら）がつながる形です。どれかの花びらには残りの数字がすべて入るので、どの花びらにもある数字は、その場所すべてが見えるマスから消せます。</translation>
    </message>
    <message>
        <source>Take each candidate of a cell, or each place of a digit in a house, and follow what it forces. Whatever all of the cases rule out is ruled out.</source>
        <translation>あるマスの候補や、あるユニットで数字が入る場所を1つずつ仮定し、その先をたどります。どの場合でも入らない候補は消せます。</translation>
    </message>
    <message>
        <source>Suppose that a candidate is true, and fill in all that follows. If a cell is left with no digit, or a digit with no place in a house, the candidate is ruled out.</source>
        <translation>ある候補が正解だと仮定して、決まるマスを埋めていきます。数字の入らないマスや、入る場所のない数字が出たら、その候補は消せます。</translation>
    </message>
    <message>
        <source>Look for the houses that are nearly full, and count through the digits to see which is missing.</source>
        <translation>ほとんど埋まっているユニットを探し、1から順に数えて、足りない数字を見つけます。</translation>
    </message>
    <message>
        <source>Choose a digit that already stands in many places. Draw a line along the row and the column of each, and look for a house in which the lines leave one empty cell.</source>
        <translation>すでにたくさん入っている数字を選び、その行と列に線を引いてみます。線の通らない空きマスが1つだけのユニットを探します。</translation>
    </message>
    <message>
        <source>Look where a well-filled row crosses a well-filled column or box, and count through the digits that the cell sees.</source>
        <translation>よく埋まった行・列・ブロックが交わるマスで、そこから見える数字を1から順に数えます。</translation>
    </message>
    <message>
        <source>Go through the houses, and compare the cells that have the fewest candidates. A cell need not have all of the digits.</source>
        <translation>ユニットを順に見て、候補の少ないマスどうしを比べます。どのマスにも全部の数字がそろっている必要はありません。</translation>
    </message>
    <message>
        <source>In one house, count the places of each missing digit. Compare the digits that have the fewest, and see whether they share their cells.</source>
        <translation>1つのユニットで、足りない数字ごとに入る場所を数えます。場所の少ない数字どうしを比べ、同じマスに集まっていないか確かめます。</translation>
    </message>
    <message>
        <source>Take one digit at a time. For each row in which it has few places, write down their columns, and compare the lists. Then do the same starting from the columns.</source>
        <translation>数字を1つずつ取り上げます。入る場所の少ない行ごとに列の番号を書き出し、見比べます。終わったら、列からも同じように調べます。</translation>
    </message>
    <message>
        <source>Draw a line across the grid between two rows or columns, where few regions cross it. Compare the cells that stick out on the two sides.</source>
        <translation>行と行、列と列の間で、またぐエリアの少ないところに線を引きます。線の両側にはみ出したマスを比べます。</translation>
    </message>
    <message>
        <source>Draw the strong links first. See which of their ends see each other, and follow them from one to the next.</source>
        <translation>まず強リンクを書き込みます。互いに見えている端を探し、リンクからリンクへとたどります。</translation>
    </message>
    <message>
        <source>Start from the cells that have two or three candidates. From each, look along its row, column and box for others that share its digits.</source>
        <translation>候補が2つか3つのマスから始めます。その行・列・ブロックで、同じ数字を持つマスを探します。</translation>
    </message>
    <message>
        <source>Start from a cell with two candidates, and look for three more corners that have both digits, all within two boxes.</source>
        <translation>候補が2つのマスから始めて、同じ2つの数字を持つ角をあと3つ、2つのブロックの中で探します。</translation>
    </message>
    <message>
        <source>When nearly every cell has two candidates, look for the one that has three.</source>
        <translation>ほとんどのマスの候補が2つになったら、3つあるマスを探します。</translation>
    </message>
    <message>
        <source>Start from a cell with two candidates that would settle much, and follow each case lightly in pencil.</source>
        <translation>候補が2つで、決まれば先へ進めそうなマスから始め、それぞれの場合を鉛筆で薄くたどります。</translation>
    </message>
    <message>
        <source>Start with the clues that leave the least choice: those with few empty cells, and sums that are very small or very large.</source>
        <translation>選び方の少ないところから調べます。空きマスの少ないものや、合計がとても小さいもの、とても大きいものです。</translation>
    </message>
    <message>
        <source>Start from a cell that is filled or has few candidates, and see what the rule then allows in the cells that are tied to it.</source>
        <translation>数字の入ったマスや候補の少ないマスから始めて、ルールで結ばれたマスに何が入れるかを調べます。</translation>
    </message>
    <message>
        <source>Look for a house, or a few side by side, that whole cages nearly cover. Add up their sums.</source>
        <translation>ケージでほぼぴったり覆われるユニットや、隣り合ういくつかのユニットを探し、ケージの合計を足します。</translation>
    </message>
    <message>
        <source>In each of the following grids, the next step is %1.</source>
        <translation>続く盤面は、どれも「%1」が次の一手です。</translation>
    </message>
    <message>
        <source>Find it, and write in the digit that it gives.</source>
        <translation>見つけて、決まる数字を書き込みましょう。</translation>
    </message>
    <message>
        <source>You need not finish the grid.</source>
        <translation>最後まで解く必要はありません。</translation>
    </message>
    <message>
        <source>The words used here</source>
        <translation>ことばの説明</translation>
    </message>
    <message>
        <source>How to find it</source>
        <translation>見つけ方</translation>
    </message>
    <message>
        <source>In this example</source>
        <translation>この例では</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>やってみましょう</translation>
    </message>
    <message>
        <source>Where can %1 go in %2?</source>
        <extracomment>A digit; a house, such as &quot;row 6&quot;.</extracomment>
        <translation>%2で、%1はどこに入るでしょうか。</translation>
    </message>
    <message>
        <source>Start from %1.</source>
        <extracomment>%1 is a candidate, such as &quot;4 in r6c5&quot;.</extracomment>
        <translation>%1からたどってみましょう。</translation>
    </message>
    <message>
        <source>Think about %1.</source>
        <extracomment>%1 is one or more digits.</extracomment>
        <translation>カギになる数字は%1です。</translation>
    </message>
    <message>
        <source>Stuck with about %1 cells left? %2</source>
        <extracomment>%2 is a question, such as &quot;Where can 4 go in row 6?&quot;</extracomment>
        <translation>残り%1マスあたりで迷ったら：%2</translation>
    </message>
    <message>
        <source>With %1 cells left, try %2: %3</source>
        <extracomment>%2 is a technique, and %3 a sentence such as &quot;Look at row 6.&quot;</extracomment>
        <translation>残り%1マスで「%2」の出番です。%3</translation>
    </message>
    <message>
        <source>To begin, try %1: %2</source>
        <translation>はじめに「%1」を使います。%2</translation>
    </message>
    <message>
        <source>After that, try %1: %2</source>
        <translation>続いて「%1」の出番です。%2</translation>
    </message>
    <message>
        <source>The booklet has none of the pages that were chosen. Its last page is %1.</source>
        <translation>指定されたページはありません。最後は%1ページです。</translation>
    </message>
    <message>
        <source>Rules: page %1</source>
        <extracomment>%1 is one or more page numbers.</extracomment>
        <translation>ルールは%1ページ</translation>
    </message>
    <message>
        <source>How to read the hints</source>
        <translation>ヒントの読み方</translation>
    </message>
    <message>
        <source>Answers to issue %1</source>
        <translation>第%1号の答え</translation>
    </message>
    <message>
        <source>Worked solutions to issue %1</source>
        <translation>第%1号の解説</translation>
    </message>
    <message>
        <source>The recipe&apos;s copy of issue %1 is damaged, so its answers were left out.</source>
        <translation>レシピに残っている第%1号の問題が壊れているため、その答えは載せていません。</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>レベル指定なし</translation>
    </message>
    <message>
        <source>Worksheet: %1</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>練習プリント：%1</translation>
    </message>
    <message>
        <source>“%1” is missing or wrong.</source>
        <translation>「%1」がないか、正しくありません。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>「%1」は %2 から %3 までの整数にしてください。</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 entries.</source>
        <translation>「%1」の項目が%2件を超えています。</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>大きさが %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>%1行目が JSON として読めません（%2）。</translation>
    </message>
    <message>
        <source>It was saved by a newer Tokisuji.</source>
        <translation>新しいバージョンの Tokisuji で保存されています。</translation>
    </message>
    <message>
        <source>Cannot read the recipe %1: %2</source>
        <translation>レシピ %1 を読めません: %2</translation>
    </message>
    <message>
        <source>Cannot save the recipe %1: %2</source>
        <translation>レシピ %1 を保存できません: %2</translation>
    </message>
    <message>
        <source>There is no recipe “%1”, nor any other.</source>
        <translation>レシピ「%1」はありません。レシピはまだ1つも保存されていません。</translation>
    </message>
    <message>
        <source>There is no recipe “%1”. There are these: %2</source>
        <translation>レシピ「%1」はありません。保存されているレシピ: %2</translation>
    </message>
    <message>
        <source>A recipe makes new puzzles each time, so it needs a section of new puzzles or a worksheet.</source>
        <translation>レシピは毎回新しい問題を作るので、新しい問題か練習プリントの指定が必要です。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>%1 を削除できません: %2</translation>
    </message>
    <message>
        <source>A recipe&apos;s name is one line of 1 to %1 characters.</source>
        <translation>レシピの名前は、1〜%1文字の1行にしてください。</translation>
    </message>
    <message>
        <source>There may be other right answers.</source>
        <translation>ほかにも正解があるかもしれません。</translation>
    </message>
    <message>
        <source>There are other right answers.</source>
        <translation>ほかにも正解があります。</translation>
    </message>
    <message>
        <source>Six or more empty cells, two in each house that has any, cannot end up with just two digits: those could be swapped, and the puzzle has one solution. A candidate that would lead to this is ruled out.</source>
        <translation>どのユニットにも2つあるか1つもない、6つ以上の空きマスが2種類の数字だけで埋まると、入れ替えができて答えが2つになってしまいます。そうなってしまう候補は消せます。</translation>
    </message>
    <message>
        <source>But for a few extra candidates, every empty cell has two, and every digit has two places in each house. The puzzle has one solution only if one of the extras is true, so whatever each of them rules out is ruled out.</source>
        <translation>いくつかの余分な候補を除くと、どの空きマスも候補が2つで、どのユニットでも数字の場所が2つずつになる形です。答えが1つになるのは余分な候補のどれかが正しいときだけなので、どの場合にも消える候補は消せます。</translation>
    </message>
    <message>
        <source>Two cells cannot take both digits of a cell that has two candidates and sees them both. If that leaves a candidate of one with no partner in the other, it is ruled out.</source>
        <translation>2つのマスは、その両方から見える、候補が2つのマスの数字を両方とも使うことはできません。そのために、もう一方のマスに組める数字がなくなる候補は消せます。</translation>
    </message>
    <message>
        <source>For sixteen cells where four rows cross four columns, count the fewest houses that hold each digit&apos;s places there. If the counts add up to sixteen, each digit is in those cells in each of its houses, and is ruled out of the rest of them.</source>
        <translation>4つの行と4つの列が交わる16マスについて、数字ごとに、その場所をすべて含むユニットの最少の数を数えます。合計が16なら、どの数字も、数えた各ユニットでその16マスのどれかに入るので、ユニットの残りのマスから消せます。</translation>
    </message>
    <message>
        <source>Two base cells share a line and a box, and the other boxes along that line have a target cell each. If any digit in the base is forced into a target, the targets hold the same two digits as the base, and all others are ruled out of them.</source>
        <translation>同じ行（または列）と同じブロックにある2マスをベースとし、その行に沿ったほかの2ブロックにターゲットを1マスずつ取ります。ベースに入る数字が必ずターゲットにも入るなら、ターゲットはベースと同じ2つの数字になるので、ほかの候補は消せます。</translation>
    </message>
    <message>
        <source>Start from a cell with two candidates, and go by turns along rows and columns to cells that have both digits, until you are back.</source>
        <translation>候補が2つのマスから始めて、同じ2つの数字を持つマスを行と列で交互にたどり、元に戻れるかを調べます。</translation>
    </message>
    <message>
        <source>When nearly every cell has two candidates, look at those that have more. An extra has three places or more in a house.</source>
        <translation>ほとんどのマスの候補が2つになったら、それより多いマスを見ます。余分な候補は、ユニットの中に場所が3つ以上あります。</translation>
    </message>
    <message>
        <source>Look for four rows whose givens come from one group of digits, and four columns whose givens come from the others.</source>
        <translation>初期数字がある数字の組に偏っている4つの行と、残りの数字に偏っている4つの列を探します。</translation>
    </message>
    <message>
        <source>Start from two cells of one line and one box that have only three or four digits between them.</source>
        <translation>同じ行（または列）と同じブロックにあり、候補が合わせて3つか4つの2マスから始めます。</translation>
    </message>
    <message>
        <source>Go through the houses, and compare the cells that have only two candidates.</source>
        <translation>ユニットを順に見て、候補が2つだけのマスどうしを比べます。</translation>
    </message>
    <message>
        <source>Where the rules name them, diagonals count as boxes do. The falling one starts at the top left, and the rising one at the bottom left.</source>
        <translation>ルールに対角線があれば、それもブロックと同じように考えます。右下がりの対角線は左上から、右上がりの対角線は左下から始まります。</translation>
    </message>
    <message>
        <source>Where the rules name them, windows and groups count as boxes do.</source>
        <translation>ルールに窓やグループがあれば、それもブロックと同じように考えます。</translation>
    </message>
    <message>
        <source>A house is a row, a column or a box. Two cells see each other if they may not hold the same digit. A digit&apos;s places are the empty cells where it can still go.</source>
        <translation>行・列・ブロックをまとめてユニットと呼びます。同じ数字を入れられない2マスは「互いに見える」といいます。ある数字をまだ入れられる空きマスが、その数字の「入る場所」です。</translation>
    </message>
    <message>
        <source>Circle the pattern, and cross out the candidates that it rules out. A grid may have several, and any one will do.</source>
        <translation>その形を丸で囲み、消せる候補に×を付けましょう。いくつかあるときは、どれか1つでかまいません。</translation>
    </message>
    <message>
        <source>Then come steps that have no hint here.</source>
        <translation>このあとしばらくは、ヒントなしで考えます。</translation>
    </message>
    <message>
        <source>Answers: next issue</source>
        <translation>答えは次号に載せます</translation>
    </message>
    <message>
        <source>Other right answers put %1.</source>
        <extracomment>%1 is such as &quot;4 in r6c5&quot;.</extracomment>
        <translation>別の正解では、%1が決まります。</translation>
    </message>
    <message>
        <source>Other right answers erase %1.</source>
        <extracomment>%1 is such as &quot;4 from r6c5&quot;.</extracomment>
        <translation>別の正解では、%1を消せます。</translation>
    </message>
    <message>
        <source>To see where a digit can go, cross off each empty cell that has that digit in its row, column or box. If only one is left, the digit goes there. And if a cell can take only one digit, write that in.</source>
        <translation>数字の入る場所を探すには、同じ行・列・ブロックにその数字がある空きマスを除いていきます。1マスだけ残れば、そこに入ります。また、入れられる数字が1つしかないマスには、その数字が入ります。</translation>
    </message>
    <message>
        <source>Take one digit at a time, and look for a house in which it has only two or three places. Are they all in one box, and also in one row or column?</source>
        <translation>数字を1つずつ取り上げ、入る場所が2つか3つだけのユニットを探します。その場所がすべて、1つのブロックの中で同じ行か列に並んでいれば、この形です。</translation>
    </message>
    <message>
        <source>The cell that can then be filled is outlined, and is tagged “next” if there is room.</source>
        <translation>そのあと数字が決まるマスは枠で囲み、余白があれば「次は」の札を付けてあります。</translation>
    </message>
</context>
<context>
    <name>PuzzleOpener</name>
    <message>
        <source>You have an unfinished game of this puzzle, with %1 on the clock. It stays in the library if you start anew.</source>
        <translation>この問題には途中のゲームがあります（経過時間 %1）。新しく始めても、そのゲームはライブラリに残ります。</translation>
    </message>
    <message>
        <source>&amp;Resume it</source>
        <translation>続きから(&amp;R)</translation>
    </message>
    <message>
        <source>Start a&amp;new</source>
        <translation>新しく始める(&amp;N)</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1（%2行目）</translation>
    </message>
    <message>
        <source>You can correct it under Game &gt; Type in a puzzle.</source>
        <translation>「ゲーム」メニューの「問題を入力」で修正できます。</translation>
    </message>
</context>
<context>
    <name>Restarts</name>
    <message>
        <source>A fresh attempt starts with the clock and the count of help at zero, and this one stays in the library. Clearing the board keeps both counts, and can be undone.</source>
        <translation>新しく挑戦すると、時間とヒントの回数が0から始まり、今のゲームはライブラリに残ります。入力を消すだけなら時間と回数はそのままで、元に戻すこともできます。</translation>
    </message>
    <message>
        <source>&amp;Fresh attempt</source>
        <translation>新しく挑戦(&amp;F)</translation>
    </message>
    <message>
        <source>C&amp;lear the board</source>
        <translation>入力を消す(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Reviews</name>
    <message>
        <source>You erased %1, which the solution needs.</source>
        <translation>%1を消しましたが、これは答えの数字です。</translation>
    </message>
    <message>
        <source>You wrote %1, which is wrong.</source>
        <translation>入れた数字（%1）は間違いです。</translation>
    </message>
    <message>
        <source>It is still on the board.</source>
        <translation>まだ盤面に残っています。</translation>
    </message>
    <message>
        <source>You took a hint about %1.</source>
        <translation>%1のヒントを見ました。</translation>
    </message>
    <message>
        <source>You took a nudge towards %1.</source>
        <translation>%1の「ちょっとだけヒント」を見ました。</translation>
    </message>
    <message>
        <source>You asked “Why not?” about %1.</source>
        <translation>%1について「なぜ入らない？」を使いました。</translation>
    </message>
    <message>
        <source>You were shown the mistake in %1.</source>
        <translation>%1の間違いをヒントで確かめました。</translation>
    </message>
    <message>
        <source>You opened the review before the end.</source>
        <translation>解き終わる前に振り返りを開きました。</translation>
    </message>
    <message>
        <source>You opened the walkthrough.</source>
        <translation>「解き方を見る」を開きました。</translation>
    </message>
    <message>
        <source>Cleared %1.</source>
        <translation>%1を消しました。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>数字を入れました（%1）。</translation>
    </message>
    <message>
        <source>Changed the mark %1 in %2.</source>
        <translation>%2のメモ%1を変えました。</translation>
    </message>
    <message>
        <source>Applied a hint.</source>
        <translation>ヒントのとおりに進めました。</translation>
    </message>
    <message>
        <source>Had the mistakes put right.</source>
        <translation>間違いを自動で直しました。</translation>
    </message>
    <message>
        <source>Started again.</source>
        <translation>最初からやり直しました。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1手目</translation>
    </message>
    <message>
        <source>Before move %1</source>
        <translation>%1手目の前</translation>
    </message>
    <message>
        <source>Wrong erasure in %1</source>
        <translation>%1の消し間違い</translation>
    </message>
    <message>
        <source>Wrong digit in %1</source>
        <translation>%1の入れ間違い</translation>
    </message>
    <message>
        <source>Early digit in %1</source>
        <translation>%1の先取り</translation>
    </message>
    <message>
        <source>Longest wait: %1</source>
        <translation>いちばん長い足踏み：%1</translation>
    </message>
    <message>
        <source>Help with %1</source>
        <translation>%1のヒント</translation>
    </message>
    <message>
        <source>Help with the whole grid</source>
        <translation>盤面全体のヒント</translation>
    </message>
    <message>
        <source>You wrote %1, which is right. But no technique up to level %2 shows it until other digits are placed. The moves do not tell whether you looked further ahead or tried it out.</source>
        <translation>入れた数字（%1）は正しいのですが、%2までの手筋では、ほかの数字を先に入れないと決まりません。先を読んだのか、試しに入れたのかは、手順からはわかりません。</translation>
    </message>
    <message>
        <source>From here, %1 passed with no new right digit.</source>
        <translation>ここから%1の間、正しい数字が増えませんでした。</translation>
    </message>
    <message>
        <source>Its technique was %1.</source>
        <translation>手筋は%1でした。</translation>
    </message>
    <message>
        <source>There was a step to find, by %1.</source>
        <translation>ここでは%1が使えました。</translation>
    </message>
    <message>
        <source>Slips: %1. Early digits: %2. Hints used: %3.</source>
        <translation>ミス%1回、先取り%2回、ヒント%3回。</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>まだ1手も進めていません。</translation>
    </message>
    <message>
        <source>Moves of this game were saved without their times. For those, the review cannot show waits, moves that were undone and replaced, or help that wrote no digit.</source>
        <translation>このゲームには、時刻の記録がない手があります。その部分では、足踏み、元に戻して置き換えた手、数字を入れなかったヒントは示せません。</translation>
    </message>
    <message>
        <source>The review was stopped before the end.</source>
        <translation>振り返りを途中で打ち切りました。</translation>
    </message>
    <message>
        <source>One thing to practise: %1. You took help with it.</source>
        <translation>おすすめの練習は%1です。この手筋でヒントを使いました。</translation>
    </message>
    <message>
        <source>One thing to practise: %1. It was there to see in your longest wait.</source>
        <translation>おすすめの練習は%1です。いちばん長く足踏みした場面で使えた手筋です。</translation>
    </message>
    <message>
        <source>One thing to practise: %1. It was there to see when you slipped or wrote a digit early.</source>
        <translation>おすすめの練習は%1です。ミスや先取りをした場面で使えた手筋です。</translation>
    </message>
    <message>
        <source>One thing to practise: %1. This puzzle calls for it.</source>
        <translation>おすすめの練習は%1です。この問題に必要な手筋です。</translation>
    </message>
    <message>
        <source>Undid or redid moves.</source>
        <translation>「元に戻す」か「やり直す」を使いました。</translation>
    </message>
    <message>
        <source>Move %1 took it back.</source>
        <translation>%1手目で取り消しました。</translation>
    </message>
    <message>
        <source>You had easier steps made for you.</source>
        <translation>やさしい手を自動で進めました。</translation>
    </message>
    <message>
        <source>Applied a chain of your own.</source>
        <translation>自分で描いたチェーンを適用しました。</translation>
    </message>
    <message>
        <source>Played on from the walkthrough.</source>
        <translation>解き方の途中から自分で解き始めました。</translation>
    </message>
    <message>
        <source>Supposed %1.</source>
        <translation>%1を仮置きしました。</translation>
    </message>
    <message>
        <source>Kept the what-if.</source>
        <translation>仮置きを確定しました。</translation>
    </message>
    <message>
        <source>Dropped the what-if.</source>
        <translation>仮置きを破棄しました。</translation>
    </message>
    <message>
        <source>Changed marks, colours or links.</source>
        <translation>メモ、色、リンクのいずれかを変えました。</translation>
    </message>
    <message>
        <source>%2 would have led to %1.</source>
        <translation>%2で、%1を見つけられました。</translation>
    </message>
    <message>
        <source>A slip is a wrong digit or a wrong erasure. An early digit is a right one, written before the puzzle&apos;s techniques could show it.</source>
        <translation>「ミス」は、間違った数字や候補の消し間違いです。「先取り」は、この問題の手筋ではまだ決まらないうちに入れた、正しい数字です。</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Row %1, column %2.</source>
        <translation>%1行%2列。</translation>
    </message>
    <message>
        <source>Given %1.</source>
        <translation>初期数字 %1。</translation>
    </message>
    <message>
        <source>Your digit %1.</source>
        <translation>入れた数字 %1。</translation>
    </message>
    <message>
        <source>Empty.</source>
        <translation>空きマス。</translation>
    </message>
    <message>
        <source>Marks: %1.</source>
        <translation>メモ：%1。</translation>
    </message>
    <message>
        <source>Corner marks: %1.</source>
        <translation>隅メモ：%1。</translation>
    </message>
    <message>
        <source>The hint circles %1.</source>
        <translation>ヒントで注目する候補：%1。</translation>
    </message>
    <message>
        <source>The hint erases %1.</source>
        <translation>ヒントで消す候補：%1。</translation>
    </message>
    <message>
        <source>Colour %1.</source>
        <translation>色 %1。</translation>
    </message>
    <message>
        <source>Mark %1 has colour %2.</source>
        <translation>メモの %1 は色 %2。</translation>
    </message>
    <message>
        <source>The hint tries %1.</source>
        <translation>ヒントは%1を仮に入れています。</translation>
    </message>
    <message>
        <source>The hint labels it “%1”.</source>
        <translation>ヒントでの名前は「%1」です。</translation>
    </message>
    <message>
        <source>In %1.</source>
        <translation>%1のマス。</translation>
    </message>
    <message>
        <source>Even digits only.</source>
        <translation>偶数だけが入ります。</translation>
    </message>
    <message>
        <source>Odd digits only.</source>
        <translation>奇数だけが入ります。</translation>
    </message>
    <message>
        <source>Less than %1.</source>
        <translation>%1より小さい数字です。</translation>
    </message>
    <message>
        <source>Greater than %1.</source>
        <translation>%1より大きい数字です。</translation>
    </message>
    <message>
        <source>White dot: differs from %1 by %2.</source>
        <translation>白丸があり、%1との差は%2です。</translation>
    </message>
    <message>
        <source>Black dot: in a ratio of %2 with %1.</source>
        <translation>黒丸があり、%1とは一方が他方の%2倍です。</translation>
    </message>
    <message>
        <source>%1: adds up to %2 with %3.</source>
        <translation>%1があり、%3との合計は%2です。</translation>
    </message>
    <message>
        <source>In a cage of %1: %2.</source>
        <translation>合計%1のケージ（%2）の中です。</translation>
    </message>
    <message>
        <source>In a cage with no sum: %1.</source>
        <translation>合計のないケージ（%1）の中です。</translation>
    </message>
    <message>
        <source>The bulb of %1, which goes on to %2.</source>
        <translation>%1の根元で、次は%2です。</translation>
    </message>
    <message>
        <source>Cell %1 of %2 on %3.</source>
        <translation>%3の%2マス中%1マス目です。</translation>
    </message>
    <message>
        <source>Cell %1 of %2 on %3, which goes on to %4.</source>
        <translation>%3の%2マス中%1マス目で、次は%4です。</translation>
    </message>
    <message>
        <source>Broken: %1.</source>
        <translation>%1に反しています。</translation>
    </message>
    <message>
        <source>Only supposed.</source>
        <translation>仮置きです。</translation>
    </message>
    <message>
        <source>Strong link from %1 to %2.</source>
        <translation>%1から%2への強リンク。</translation>
    </message>
    <message>
        <source>Weak link from %1 to %2.</source>
        <translation>%1から%2への弱リンク。</translation>
    </message>
    <message>
        <source>Flagged as a mistake.</source>
        <translation>間違いの印があります。</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The disk is full.</source>
        <translation>ディスクに空きがありません。</translation>
    </message>
    <message>
        <source>SQLite reports: %1.</source>
        <translation>SQLite のエラー：%1。</translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation>そのゲームは、もうライブラリにありません。</translation>
    </message>
    <message>
        <source>That game is open in another Tokisuji window.</source>
        <translation>そのゲームは、別の Tokisuji のウィンドウで開いています。</translation>
    </message>
    <message>
        <source>The folder %1 is full or read-only.</source>
        <translation>フォルダー %1 は、空きがないか読み取り専用です。</translation>
    </message>
    <message>
        <source>The library is from a newer Tokisuji (version %1; this one reads up to %2), and has been left untouched.</source>
        <translation>ライブラリが新しい Tokisuji のものなので、変更せずに残してあります（バージョン %1。この版で読めるのは %2 までです）。</translation>
    </message>
    <message>
        <source>The library %1 is damaged, and could not be set aside.</source>
        <translation>ライブラリ %1 が壊れていますが、退避できませんでした。</translation>
    </message>
    <message>
        <source>The library was damaged, so a new one has been started. The old file is kept as %1.</source>
        <translation>ライブラリが壊れていたため、新しく作り直しました。元のファイルは %1 として残してあります。</translation>
    </message>
    <message>
        <source>The library failed its integrity check.</source>
        <translation>ライブラリの整合性検査で問題が見つかりました。</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1: %2</source>
        <translation>フォルダー %1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 は、読み込めるファイルではありません。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a backup of a Tokisuji library.</source>
        <translation>%1 は、壊れているか、Tokisuji のライブラリのバックアップではありません。</translation>
    </message>
    <message>
        <source>The library is read-only for now.</source>
        <translation>ライブラリは今、読み取り専用です。</translation>
    </message>
    <message>
        <source>The library has been replaced by a backup. What was left of the earlier one is kept as %1.</source>
        <translation>ライブラリがバックアップに置き換えられています。前のライブラリの残りは %1 として残してあります。</translation>
    </message>
    <message>
        <source>Close the other Tokisuji windows first.</source>
        <translation>先に、ほかの Tokisuji のウィンドウを閉じてください。</translation>
    </message>
    <message>
        <source>%1 is the library in use. Choose another file.</source>
        <translation>%1 は使用中のライブラリです。別のファイルを選んでください。</translation>
    </message>
    <message>
        <source>The file %1 is read-only.</source>
        <translation>ファイル %1 は読み取り専用です。</translation>
    </message>
    <message>
        <source>The folder %1 is read-only.</source>
        <translation>フォルダー %1 は読み取り専用です。</translation>
    </message>
</context>
<context>
    <name>ToolsMenu</name>
    <message>
        <source>Sol&amp;ver&apos;s tools</source>
        <translation>上級者向けツール(&amp;V)</translation>
    </message>
    <message>
        <source>Show the tool &amp;buttons</source>
        <translation>ツールのボタンを表示(&amp;B)</translation>
    </message>
    <message>
        <source>Select &amp;matching cells</source>
        <translation>同じ内容のマスを選択(&amp;M)</translation>
    </message>
    <message>
        <source>Colour cells a&amp;nd marks</source>
        <translation>マスやメモに色を塗る(&amp;N)</translation>
    </message>
    <message>
        <source>Erase all of &amp;the colours</source>
        <translation>色をすべて消す(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;wap the two colours</source>
        <translation>2つの色を入れ替える(&amp;W)</translation>
    </message>
    <message>
        <source>Draw &amp;links</source>
        <translation>リンクを描く(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Erase all links</source>
        <translation>リンクをすべて消す(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Check my chain</source>
        <translation>チェーンを検証(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste a chain and check it</source>
        <translation>チェーンを貼り付けて検証(&amp;P)</translation>
    </message>
    <message>
        <source>What &amp;if</source>
        <translation>仮置き(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Keep the what-if</source>
        <translation>仮置きを確定(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Drop the what-if</source>
        <translation>仮置きを破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Drop it, and e&amp;rase its candidate</source>
        <translation>破棄して、その候補を消す(&amp;R)</translation>
    </message>
    <message>
        <source>Play &amp;on from this step of the walkthrough</source>
        <translation>この手から自分で解く(&amp;O)</translation>
    </message>
    <message>
        <source>Skip the b&amp;asics</source>
        <translation>基本の手筋を自動で進める(&amp;A)</translation>
    </message>
    <message>
        <source>The basics go &amp;up to</source>
        <translation>自動で進める範囲(&amp;U)</translation>
    </message>
    <message>
        <source>Marks in t&amp;he centre</source>
        <translation>メモを中央に寄せる(&amp;H)</translation>
    </message>
    <message>
        <source>Fill in the &amp;singles</source>
        <translation>すぐに決まる数字を埋める(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Filter by digit</source>
        <translation>数字で絞り込む(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next digit</source>
        <translation>次の数字(&amp;N)</translation>
    </message>
    <message>
        <source>N&amp;o digit</source>
        <translation>解除(&amp;O)</translation>
    </message>
</context>
<context>
    <name>ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Highlight the selected &amp;digit</source>
        <translation>選んだ数字を強調(&amp;D)</translation>
    </message>
    <message>
        <source>Highlight its &amp;row, column and box</source>
        <translation>同じ行・列・ブロックを強調(&amp;R)</translation>
    </message>
    <message>
        <source>Highlight cells with t&amp;wo marks</source>
        <translation>メモが2つのマスを強調(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>表示しない(&amp;N)</translation>
    </message>
    <message>
        <source>Digits that &amp;clash</source>
        <translation>重複している数字(&amp;C)</translation>
    </message>
    <message>
        <source>Digits that differ from the &amp;solution</source>
        <translation>答えと違う数字(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>ハイコントラスト(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Language / 言語</source>
        <translation>言語 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>The &amp;system&apos;s language</source>
        <translation>システムの言語(&amp;S)</translation>
    </message>
    <message>
        <source>Show mistak&amp;es</source>
        <translation>間違いの表示(&amp;E)</translation>
    </message>
    <message>
        <source>Show the &amp;clock</source>
        <translation>タイマーを表示(&amp;C)</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 and %2</source>
        <comment>a list of two</comment>
        <translation>%1と%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>within a longer list</comment>
        <translation>%1・%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a longer list</comment>
        <translation>%1・%2</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <comment>two phrases</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <comment>within a list of phrases</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1; and %2</source>
        <comment>the end of a list of phrases</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>one of these</comment>
        <translation>%1か%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>within a list of alternatives</comment>
        <translation>%1か%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>none of these</comment>
        <translation>%1・%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>within a list of none</comment>
        <translation>%1・%2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <extracomment>Candidates to erase: digits, cells.</extracomment>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <extracomment>Digits on the board: digits, cells.</extracomment>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>the top-left box</source>
        <translation>上段左ブロック</translation>
    </message>
    <message>
        <source>the top-centre box</source>
        <translation>上段中央ブロック</translation>
    </message>
    <message>
        <source>the top-right box</source>
        <translation>上段右ブロック</translation>
    </message>
    <message>
        <source>the middle-left box</source>
        <translation>中段左ブロック</translation>
    </message>
    <message>
        <source>the middle-centre box</source>
        <translation>中段中央ブロック</translation>
    </message>
    <message>
        <source>the middle-right box</source>
        <translation>中段右ブロック</translation>
    </message>
    <message>
        <source>the bottom-left box</source>
        <translation>下段左ブロック</translation>
    </message>
    <message>
        <source>the bottom-centre box</source>
        <translation>下段中央ブロック</translation>
    </message>
    <message>
        <source>the bottom-right box</source>
        <translation>下段右ブロック</translation>
    </message>
    <message>
        <source>two</source>
        <translation>2</translation>
    </message>
    <message>
        <source>Naked Pair</source>
        <translation>二国同盟</translation>
    </message>
    <message>
        <source>Hidden Pair</source>
        <translation>裏二国同盟</translation>
    </message>
    <message>
        <source>three</source>
        <translation>3</translation>
    </message>
    <message>
        <source>Naked Triple</source>
        <translation>三国同盟</translation>
    </message>
    <message>
        <source>Hidden Triple</source>
        <translation>裏三国同盟</translation>
    </message>
    <message>
        <source>four</source>
        <translation>4</translation>
    </message>
    <message>
        <source>Naked Quad</source>
        <translation>四国同盟</translation>
    </message>
    <message>
        <source>Hidden Quad</source>
        <translation>裏四国同盟</translation>
    </message>
    <message>
        <source>five</source>
        <translation>5</translation>
    </message>
    <message>
        <source>Naked Quintuple</source>
        <translation>五国同盟</translation>
    </message>
    <message>
        <source>Hidden Quintuple</source>
        <translation>裏五国同盟</translation>
    </message>
    <message>
        <source>six</source>
        <translation>6</translation>
    </message>
    <message>
        <source>Naked Sextuple</source>
        <translation>六国同盟</translation>
    </message>
    <message>
        <source>Hidden Sextuple</source>
        <translation>裏六国同盟</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>7</translation>
    </message>
    <message>
        <source>Naked Septuple</source>
        <translation>七国同盟</translation>
    </message>
    <message>
        <source>Hidden Septuple</source>
        <translation>裏七国同盟</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>最後の1マス</translation>
    </message>
    <message>
        <source>Hidden Single</source>
        <translation>単独候補マス</translation>
    </message>
    <message>
        <source>Naked Single</source>
        <translation>単独候補数字</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>ポインティング</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>クレーミング</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>Xウイング</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>ソードフィッシュ</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>ジェリーフィッシュ</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>スカイスクレイパー</translation>
    </message>
    <message>
        <source>2-String Kite</source>
        <translation>2-String Kite</translation>
    </message>
    <message>
        <source>Turbot Fish</source>
        <translation>ターボットフィッシュ</translation>
    </message>
    <message>
        <source>Empty Rectangle</source>
        <translation>Empty Rectangle</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XYウイング</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZウイング</translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Remote Pair</source>
        <translation>リモートペア</translation>
    </message>
    <message>
        <source>Unique Rectangle 1</source>
        <translation>ユニークレクタングル1</translation>
    </message>
    <message>
        <source>Unique Rectangle 2</source>
        <translation>ユニークレクタングル2</translation>
    </message>
    <message>
        <source>Unique Rectangle 3</source>
        <translation>ユニークレクタングル3</translation>
    </message>
    <message>
        <source>Unique Rectangle 4</source>
        <translation>ユニークレクタングル4</translation>
    </message>
    <message>
        <source>Unique Rectangle 5</source>
        <translation>ユニークレクタングル5</translation>
    </message>
    <message>
        <source>Unique Rectangle 6</source>
        <translation>ユニークレクタングル6</translation>
    </message>
    <message>
        <source>Hidden Rectangle</source>
        <translation>隠れレクタングル</translation>
    </message>
    <message>
        <source>Avoidable Rectangle</source>
        <translation>アボイダブルレクタングル</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>Finned X-Wing</source>
        <translation>フィン付きXウイング</translation>
    </message>
    <message>
        <source>Sashimi X-Wing</source>
        <translation>サシミXウイング</translation>
    </message>
    <message>
        <source>Simple Colours</source>
        <translation>シンプルカラーリング</translation>
    </message>
    <message>
        <source>Finned Swordfish</source>
        <translation>フィン付きソードフィッシュ</translation>
    </message>
    <message>
        <source>Sashimi Swordfish</source>
        <translation>サシミソードフィッシュ</translation>
    </message>
    <message>
        <source>Finned Jellyfish</source>
        <translation>フィン付きジェリーフィッシュ</translation>
    </message>
    <message>
        <source>Sashimi Jellyfish</source>
        <translation>サシミジェリーフィッシュ</translation>
    </message>
    <message>
        <source>Multi-Colours</source>
        <translation>マルチカラーリング</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>Xチェーン</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>XYチェーン</translation>
    </message>
    <message>
        <source>WXYZ-Wing</source>
        <translation>WXYZウイング</translation>
    </message>
    <message>
        <source>3D Medusa</source>
        <translation>3Dメデューサ</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>AIC</source>
        <translation>AIC</translation>
    </message>
    <message>
        <source>Grouped AIC</source>
        <translation>グループ付きAIC</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>ALS-XY-Wing</source>
        <translation>ALS-XYウイング</translation>
    </message>
    <message>
        <source>ALS Chain</source>
        <translation>ALSチェーン</translation>
    </message>
    <message>
        <source>AIC with ALS</source>
        <translation>ALS付きAIC</translation>
    </message>
    <message>
        <source>Death Blossom</source>
        <translation>デスブロッサム</translation>
    </message>
    <message>
        <source>Franken Fish</source>
        <translation>フランケンフィッシュ</translation>
    </message>
    <message>
        <source>Mutant Fish</source>
        <translation>ミュータントフィッシュ</translation>
    </message>
    <message>
        <source>Forcing Chain</source>
        <translation>フォーシングチェーン</translation>
    </message>
    <message>
        <source>Forcing Net</source>
        <translation>フォーシングネット</translation>
    </message>
    <message>
        <source>Nested Forcing Net</source>
        <translation>入れ子のフォーシングネット</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <extracomment>A cell: row, column.</extracomment>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>難問</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>超難問</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>極</translation>
    </message>
    <message>
        <source>Beyond Hard</source>
        <translation>上級より上</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>%1に注目しましょう。</translation>
    </message>
    <message>
        <source>Look at where %1 can go in %2.</source>
        <translation>%2で、%1が入る場所に注目しましょう。</translation>
    </message>
    <message>
        <source>The last empty cell of %2 is %1, and the only digit missing is %3.</source>
        <translation>%2の空きマスは%1だけで、足りない数字は%3だけです。</translation>
    </message>
    <message>
        <source>The only place for %1 in %2 is %3.</source>
        <translation>%2で%1が入るのは、%3だけです。</translation>
    </message>
    <message>
        <source>The other empty cells are blocked by %1.</source>
        <translation>ほかの空きマスは、%1にふさがれています。</translation>
    </message>
    <message>
        <source>So %1 must be %2.</source>
        <translation>だから、%1は%2に決まります。</translation>
    </message>
    <message>
        <source>In %2, the digit %1 fits only in %3. Wherever it goes it lies in %4, so the rest of %4 cannot hold it.</source>
        <translation>%2で%1が入るのは、%3だけです。どこに入っても%4の中なので、%4のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Only %1 fit in %2. Whichever way round they go, these two cells use up both digits.</source>
        <translation>%2には、%1しか入りません。どちらの並びでも、この2マスで%1を使い切ります。</translation>
    </message>
    <message>
        <source>Only %1 fit in %2. In whatever order they go, these %3 cells use up all %3 digits.</source>
        <translation>%2には、%1しか入りません。どの並びでも、この%3マスで%1を使い切ります。</translation>
    </message>
    <message>
        <source>The only places for %1 in %2 are %3. Whichever way round they go, these two digits fill both cells.</source>
        <translation>%2で%1が入るのは、%3だけです。どちらの並びでも、この2マスは%1で埋まります。</translation>
    </message>
    <message>
        <source>The only places for %1 in %2 are %3. In whatever order they go, these %4 digits fill all %4 cells.</source>
        <translation>%2で%1が入るのは、%3だけです。どの並びでも、この%4マスは%1で埋まります。</translation>
    </message>
    <message>
        <source>So erase %1.</source>
        <translation>だから、%1は消せます。</translation>
    </message>
    <message>
        <source>The %1 cells also share %2, so erase %3 too.</source>
        <translation>この%1マスは%2にもあるので、%3も消せます。</translation>
    </message>
    <message>
        <source>Seen from its other side, the same step also erases %1.</source>
        <translation>元の見方をすると、同じ手で%1も消せます。</translation>
    </message>
    <message>
        <source>That leaves only %1 for %2.</source>
        <translation>すると、%2には%1だけが残ります。</translation>
    </message>
    <message>
        <source>That leaves %3 as the only place for %1 in %2.</source>
        <translation>すると、%2で%1が入るのは%3だけになります。</translation>
    </message>
    <message>
        <source>Suppose that %1 is not in %2.</source>
        <translation>%2に%1が入らないとします。</translation>
    </message>
    <message>
        <source>That rules out %1.</source>
        <translation>この場合、%1は入りません。</translation>
    </message>
    <message>
        <source>One digit is wrong: %1.</source>
        <translation>%1が間違っています。</translation>
    </message>
    <message>
        <source>Some digits are wrong: %1.</source>
        <translation>間違った数字がいくつかあります。%1です。</translation>
    </message>
    <message>
        <source>It was a mistake to erase %1.</source>
        <translation>%1は、消してはいけない候補でした。</translation>
    </message>
    <message>
        <source>No step can be trusted until this is put right.</source>
        <translation>このままでは正しく解き進められないので、先に直しましょう。</translation>
    </message>
    <message>
        <source>%1 cannot be %2. Here is why.</source>
        <translation>%1に%2は入りません。理由を見ていきましょう。</translation>
    </message>
    <message>
        <source>In fact %1 has to be %2. Here is why.</source>
        <translation>実は、%1には%2が入ります。理由を見ていきましょう。</translation>
    </message>
    <message>
        <source>The %2 of %1 was erased in an earlier step.</source>
        <translation>%1の%2は、前の手順で消した候補です。</translation>
    </message>
    <message>
        <source>The techniques in use cannot tell whether %1 is %2.</source>
        <translation>使用中の手筋では、%1に%2が入るかどうかは決まりません。</translation>
    </message>
    <message>
        <source>%1 already holds %2.</source>
        <translation>%1には、すでに%2が入っています。</translation>
    </message>
    <message>
        <source>%1 cannot be %2, because %3 already has that digit in %4.</source>
        <translation>%1に%2は入りません。同じ%3の%4に、すでに%2があるからです。</translation>
    </message>
    <message>
        <source>The nine cells of %1 must hold each digit from 1 to 9 once.</source>
        <translation>%1の9マスには、1から9までが1つずつ入ります。</translation>
    </message>
    <message>
        <source>The same goes for every row, column and box. That is the only rule.</source>
        <translation>どの行・列・ブロックでも同じです。ルールはこれだけです。</translation>
    </message>
    <message>
        <source>Fill marks (F) does that for every empty cell. Now let us find a first digit.</source>
        <translation>「候補をメモ」（F キー）を使うと、すべての空きマスにメモが入ります。では、最初の数字を探してみましょう。</translation>
    </message>
    <message>
        <source>First pick the cells that make up the pattern.</source>
        <translation>まず、形をつくるマスを選んでください。</translation>
    </message>
    <message>
        <source>Now pick the candidates that the pattern removes.</source>
        <translation>次に、この形で消せる候補を選んでください。</translation>
    </message>
    <message>
        <source>Pick a cell, and the digit that goes in it.</source>
        <translation>マスと、そこに入る数字を選んでください。</translation>
    </message>
    <message>
        <source>This pattern has exactly %1 cells.</source>
        <translation>この形に使うのは、ちょうど%1マスです。</translation>
    </message>
    <message>
        <source>%1 hold %2 between them. That is more digits than cells, so no digit is sure to be used up.</source>
        <translation>%1の候補は、合わせて%2です。マスの数より多いので、どの数字も使い切るとはいえません。</translation>
    </message>
    <message>
        <source>Of the candidates of %1, all but %2 also fit elsewhere. It takes as many confined digits as there are cells.</source>
        <translation>%1にしか入らない数字は、%2だけです。そのような数字が、マスと同じ数だけ必要です。</translation>
    </message>
    <message>
        <source>Those cells do form the pattern, but it has nothing left to remove. Look for another.</source>
        <translation>形は合っていますが、消せる候補が残っていません。ほかを探してみましょう。</translation>
    </message>
    <message>
        <source>%1 can still be any of %2.</source>
        <translation>%1には、まだ%2のどれも入ります。</translation>
    </message>
    <message>
        <source>In each of the row, column and box of %2, the digit %1 has another place too.</source>
        <translation>%2の行にも列にもブロックにも、%1が入る場所がほかにあります。</translation>
    </message>
    <message>
        <source>The row, column and box of %1 each have another empty cell.</source>
        <translation>%1の行にも列にもブロックにも、空きマスがほかにあります。</translation>
    </message>
    <message>
        <source>%1 is the right cell, but %2 is not its digit.</source>
        <translation>マスは%1で合っていますが、入るのは%2ではありません。</translation>
    </message>
    <message>
        <source>You are close, but the pattern does not include %1.</source>
        <translation>惜しいですが、%1はこの形に含まれません。</translation>
    </message>
    <message>
        <source>The cells that you picked belong to a pattern, but it has more.</source>
        <translation>選んだマスは形の一部ですが、まだ足りません。</translation>
    </message>
    <message>
        <source>No pattern of this kind that removes anything passes through those cells.</source>
        <translation>選んだマスを使って候補を消せる形はありません。形はできていても、消せる候補がないのかもしれません。</translation>
    </message>
    <message>
        <source>Those cells are not enough to rule out %1.</source>
        <translation>選んだマスからは、%1が入らないとまではいえません。</translation>
    </message>
    <message>
        <source>All that you picked is right, and the pattern removes more.</source>
        <translation>ここまでは正解です。消せる候補がまだあります。</translation>
    </message>
    <message>
        <source>The argument does not need %1.</source>
        <translation>%1は、使わなくても成り立ちます。</translation>
    </message>
    <message>
        <source>That is right.</source>
        <translation>正解です。</translation>
    </message>
    <message>
        <source>The given %1 is repeated in %2, at %3.</source>
        <translation>%2で、初期数字の%1が重複しています（%3）。</translation>
    </message>
    <message>
        <source>There are more repeats.</source>
        <translation>ほかにも重複があります。</translation>
    </message>
    <message>
        <source>The puzzle has no solution: no digit fits in %1.</source>
        <translation>この問題には答えがありません。%1に入る数字がありません。</translation>
    </message>
    <message>
        <source>The puzzle has no solution: there is no place for %1 in %2.</source>
        <translation>この問題には答えがありません。%2に、%1の入るマスがありません。</translation>
    </message>
    <message>
        <source>The puzzle has no solution. More than one given must be wrong.</source>
        <translation>この問題には答えがありません。初期数字が2つ以上間違っているはずです。</translation>
    </message>
    <message>
        <source>The puzzle has no solution. If just one given is wrong, it is among %1.</source>
        <translation>この問題には答えがありません。初期数字の間違いが1つだけなら、その候補は%1です。</translation>
    </message>
    <message>
        <source>The puzzle has several solutions. Two of them differ at %1, so a given may be missing there.</source>
        <translation>この問題には答えが複数あります。%1が1通りに決まらないので、そこの初期数字が抜けているのかもしれません。</translation>
    </message>
    <message>
        <source>The puzzle has several solutions, so a given may be missing. Two of them differ at %1, among other cells.</source>
        <translation>この問題には答えが複数あります。初期数字が抜けているのかもしれません。%1などが1通りに決まりません。</translation>
    </message>
    <message>
        <source>None of the techniques in use finds a further step here, and Tokisuji never guesses.</source>
        <translation>今使っている手筋では、ここから先の手が見つかりません。当てずっぽうはしません。</translation>
    </message>
    <message>
        <source>The puzzle has no solution within its candidates.</source>
        <translation>この問題には、候補の範囲に答えがありません。</translation>
    </message>
    <message>
        <source>You can play it all the same: any valid completion counts.</source>
        <translation>このまま遊ぶこともできます。ルールどおりに埋まれば、どの答えでも正解です。</translation>
    </message>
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
        <translation>同じブロックを通る2つの行（または列）が、どちらも空です。入れ替えても答えになるため、この配置では答えが1つに決まりません。</translation>
    </message>
    <message>
        <source>Follow a chain from %1, through cells that have only two candidates.</source>
        <translation>%1から、候補が2つだけのマスをつないだチェーンをたどりましょう。</translation>
    </message>
    <message>
        <source>That leaves %1 with its only other candidate, %2.</source>
        <translation>%1は、もう一方の候補の%2に決まります。</translation>
    </message>
    <message>
        <source>We supposed that %1 is not %2, and found that it is. So the supposition was wrong.</source>
        <translation>%1は%2でないとしたのに、%2だという結論になりました。最初の仮定が誤りです。</translation>
    </message>
    <message>
        <source>That is where we began, so the chain is a loop. Had the start been true, the same links, followed backwards, would make all the open circles true instead.</source>
        <translation>ここは出発点なので、チェーンはループになっています。もし出発点が正しければ、同じリンクを逆にたどって、今度は枠だけの丸がすべて正しくなります。</translation>
    </message>
    <message>
        <source>Either all the filled circles are true, or all the open ones. So every dashed arrow has one true end.</source>
        <translation>塗った丸がすべて正しいか、枠だけの丸がすべて正しいかのどちらかです。つまり、どの破線の矢印も、両端のどちらかが正しい候補です。</translation>
    </message>
    <message>
        <source>Either %1 is in %2, or %3 is in %4. Each rules out %5.</source>
        <translation>「%2が%1」か「%4が%3」のどちらかなので、%5は入りません。</translation>
    </message>
    <message>
        <source>%1 must be %2. Follow each case in turn.</source>
        <translation>%1に入るのは、%2です。それぞれの場合をたどってみましょう。</translation>
    </message>
    <message>
        <source>The %1 of %2 must be in %3. Follow each case in turn.</source>
        <translation>%2の%1は、%3に入ります。それぞれの場合をたどってみましょう。</translation>
    </message>
    <message>
        <source>Case %1: suppose that %2 is %3.</source>
        <translation>場合%1：%2が%3だとします。</translation>
    </message>
    <message>
        <source>That rules out %1, which shares %2 with it.</source>
        <translation>これと同じ%2にある%1は、入りません。</translation>
    </message>
    <message>
        <source>One of these cases is the true one, and each rules out %1.</source>
        <translation>正しいのはこのうちのどれかですが、どの場合も%1は入りません。</translation>
    </message>
    <message>
        <source>If %1 were %2, what would follow? The trial digits have dashed rings.</source>
        <translation>もし%1が%2だったら、どうなるでしょうか。仮に入れた数字は、破線の丸で囲みます。</translation>
    </message>
    <message>
        <source>With %3, the only digit left for %1 is %2.</source>
        <translation>%3により、%1には%2だけが残ります。</translation>
    </message>
    <message>
        <source>With %4, the only place left for %1 in %2 is %3.</source>
        <translation>%4により、%2で%1が入るのは%3だけになります。</translation>
    </message>
    <message>
        <source>But with %2, no digit is left for %1.</source>
        <translation>ところが、%2により、%1に入る数字がなくなります。</translation>
    </message>
    <message>
        <source>But with %3, no place is left for %1 in %2.</source>
        <translation>ところが、%3により、%2で%1が入る場所がなくなります。</translation>
    </message>
    <message>
        <source>So the only digit left for %1 is %2.</source>
        <translation>これで、%1には%2だけが残ります。</translation>
    </message>
    <message>
        <source>So the only place left for %1 in %2 is %3.</source>
        <translation>これで、%2で%1が入るのは%3だけになります。</translation>
    </message>
    <message>
        <source>So no digit is left for %1.</source>
        <translation>これで、%1に入る数字がなくなります。</translation>
    </message>
    <message>
        <source>So no place is left for %1 in %2.</source>
        <translation>これで、%2で%1が入る場所がなくなります。</translation>
    </message>
    <message>
        <source>So the inner supposition was wrong. Drop what followed from it, and go on knowing that %1 is not %2.</source>
        <translation>内側の仮定は誤りでした。そこから決まった数字は取り消し、%1は%2ではないとして先へ進みます。</translation>
    </message>
    <message>
        <source>In %2, for example, %1 fits only in %3, so exactly one of the two is true. Two candidates like that are a link, drawn as a line.</source>
        <translation>たとえば%2で%1が入るのは、%3だけです。このような2つの候補をリンクと呼び、線で結びます。</translation>
    </message>
    <message>
        <source>The two candidates of a cell are a link too, such as %2 in %1.</source>
        <translation>%1の%2のように、候補が2つだけのマスの中もリンクです。</translation>
    </message>
    <message>
        <source>Each link has exactly one true end, so mark the ends with filled and open circles in turn. Either all the filled circles are true (%1), or all the open ones are (%2).</source>
        <translation>線で結んだ2つの候補は、必ず一方だけが正しいので、塗った丸と枠だけの丸を交互に付けます。塗った丸（%1）がすべて正しいか、枠だけの丸（%2）がすべて正しいかのどちらかです。</translation>
    </message>
    <message>
        <source>But two filled circles, %1 and %2, share %3, and cannot both be true. So the filled circles are all false.</source>
        <translation>ところが、塗った丸の%1と%2は、同じ%3にあるので両立しません。塗った丸は、すべて誤りです。</translation>
    </message>
    <message>
        <source>A filled circle and a filled square, %1 and %2, share %3, and cannot both be true.</source>
        <translation>塗った丸の%1と、塗った四角の%2は、同じ%3にあるので両立しません。</translation>
    </message>
    <message>
        <source>Nor can a filled circle and an open square, %1 and %2, which share %3.</source>
        <translation>塗った丸の%1と、枠だけの四角の%2も、同じ%3にあるので両立しません。</translation>
    </message>
    <message>
        <source>One kind of square is true, and either kind rules out a filled circle. So the filled circles are all false.</source>
        <translation>四角はどちらかが必ず正しく、どちらでも塗った丸と両立しません。塗った丸は、すべて誤りです。</translation>
    </message>
    <message>
        <source>In %2, the digit %1 fits only in %3.</source>
        <translation>%2では、%1は%3にしか入りません。</translation>
    </message>
    <message>
        <source>The four places are the corners of a rectangle.</source>
        <translation>この4か所は、長方形の角になっています。</translation>
    </message>
    <message>
        <source>If %2 is %1, then %3 must have its %1 in %4. That is one diagonal.</source>
        <translation>%2が%1なら、%3の%1は%4に入ります。これが1本目の対角線です。</translation>
    </message>
    <message>
        <source>If not, the %1s take the other diagonal, %2.</source>
        <translation>そうでなければ、%1はもう1本の対角線の%2に入ります。</translation>
    </message>
    <message>
        <source>Whichever way it is, the %1s of %2 are used up by these %3 rows.</source>
        <translation>どの入り方でも、%2の%1は、この%3つの行で使い切ります。</translation>
    </message>
    <message>
        <source>Whichever way it is, the %1s of %2 are used up by these %3 columns.</source>
        <translation>どの入り方でも、%2の%1は、この%3つの列で使い切ります。</translation>
    </message>
    <message>
        <source>One %1 in %2 would serve two parts of the base at once, so such a place counts as fin.</source>
        <translation>%2の%1は、1つでベースの2か所を兼ねてしまうので、フィンとして扱います。</translation>
    </message>
    <message>
        <source>In %2, the digit %1 fits only in %3. In %4, it fits only in %5.</source>
        <translation>%2で%1が入るのは、%3だけです。%4では、%5だけです。</translation>
    </message>
    <message>
        <source>If %2 on the floor is not %1, then %3 has its %1 on its roof, %4.</source>
        <translation>床の%2が%1でなければ、%3の%1は屋根の%4に入ります。</translation>
    </message>
    <message>
        <source>If %2 is %1, then %3, on the same floor, is not. So %4 has its %1 on its roof, %5.</source>
        <translation>%2が%1なら、同じ床の%3には入りません。%4の%1は、屋根の%5に入ります。</translation>
    </message>
    <message>
        <source>Either way, at least one roof is %1.</source>
        <translation>どちらの場合も、少なくとも一方の屋根は%1です。</translation>
    </message>
    <message>
        <source>If the near end %2 is not %1, then %3 has its %1 at its far end, %4.</source>
        <translation>根元の%2が%1でなければ、%3の%1は先端の%4に入ります。</translation>
    </message>
    <message>
        <source>If %2 is %1, the other near end, %3, is not. So %4 has its %1 at its far end, %5.</source>
        <translation>%2が%1なら、もう一方の根元の%3には入りません。%4の%1は、先端の%5に入ります。</translation>
    </message>
    <message>
        <source>Either way, at least one far end is %1.</source>
        <translation>どちらの場合も、少なくとも一方の先端は%1です。</translation>
    </message>
    <message>
        <source>In %2, the digit %1 has only two places. The near end, %3, lies on the arm in %4. The far end is %5.</source>
        <translation>%2で%1が入る場所は2つだけです。根元の%3は、十字の腕と同じ%4にあります。もう一方の%5が先端です。</translation>
    </message>
    <message>
        <source>If %2 is %1, the rest of %3 is not. That pushes the box&apos;s %1 onto the other arm, in %4: it is in %5.</source>
        <translation>%2が%1なら、%3のほかのマスには入りません。ブロックの%1は、もう一方の腕の%4に押し出されて、%5に入ります。</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <extracomment>One cell after another.</extracomment>
        <translation>%1→%2</translation>
    </message>
    <message>
        <source>one</source>
        <translation>1</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>8</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>9</translation>
    </message>
    <message>
        <source>a cell</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>petal %1</source>
        <translation>花びら%1</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>wing</source>
        <translation>翼</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>roof</source>
        <translation>屋根</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>near</source>
        <translation>根元</translation>
    </message>
    <message>
        <source>far</source>
        <translation>先端</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>fin</source>
        <translation>フィン</translation>
    </message>
    <message>
        <source>stem</source>
        <translation>茎</translation>
    </message>
    <message>
        <source>core</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>extra</source>
        <translation>別候補</translation>
    </message>
    <message>
        <source>start</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>end</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>Try it and see</source>
        <translation>試しに入れてみると</translation>
    </message>
    <message>
        <source>Some of the other empty cells are blocked by %1.</source>
        <translation>ほかの空きマスの一部は、%1にふさがれています。</translation>
    </message>
    <message>
        <source>Where can %1 go?</source>
        <translation>%1はどこに入るでしょうか。</translation>
    </message>
    <message>
        <source>An earlier step erased %1.</source>
        <translation>%1は、前の手で消しました。</translation>
    </message>
    <message>
        <source>Only %1 is left.</source>
        <translation>残る数字は%1だけです。</translation>
    </message>
    <message>
        <source>So %1 cannot be %2: it is %3.</source>
        <translation>%1は%3なので、%2は入りません。</translation>
    </message>
    <message>
        <source>So %1 cannot be %2, because %3 has its %2 in %4.</source>
        <translation>%3の%2は%4に入るので、%1に%2は入りません。</translation>
    </message>
    <message>
        <source>Set %1 is the one cell %2, with the two digits %3.</source>
        <translation>組%1は%2の1マスで、%3の2種類があります。</translation>
    </message>
    <message>
        <source>Petal %1 is the one cell %2, with the two digits %3.</source>
        <translation>花びら%1は%2の1マスで、%3の2種類があります。</translation>
    </message>
    <message>
        <source>Whatever the stem is, some petal has a %1: it is in %2.</source>
        <translation>茎がどの数字でも、どれかの花びらに%1が入ります。その場所は%2です。</translation>
    </message>
    <message>
        <source>Where %2 crosses %3 lies the core, %1: %4 cells with the %5 digits %6.</source>
        <translation>%2と%3の重なりにある%1が、中心です。%4マスに、%6の%5種類があります。</translation>
    </message>
    <message>
        <source>Add %1: %2, in %3, with only %4.</source>
        <translation>%3の%2を、%1とします。候補は%4だけです。</translation>
    </message>
    <message>
        <source>The core and %2 all lie in %3, so they can use each of %1 only once.</source>
        <translation>中心と%2はすべて%3にあるので、%1は1回ずつしか使えません。</translation>
    </message>
    <message>
        <source>What is left, %1, fits only in the core, and so also only once.</source>
        <translation>残りの%1は中心にしか入らないので、これも1回までです。</translation>
    </message>
    <message>
        <source>Both A and B can use %1, so count it for each.</source>
        <translation>%1はAでもBでも使えるので、それぞれで数えます。</translation>
    </message>
    <message>
        <source>These cells use up %1 in %2, and %3 in %4.</source>
        <translation>これらのマスで、%2の%1と、%4の%3を使い切ります。</translation>
    </message>
    <message>
        <source>If %1 were %2, all four corners would hold only %3.</source>
        <translation>%1が%2だと、四隅が%3だけになってしまいます。</translation>
    </message>
    <message>
        <source>So %1 must be in %2.</source>
        <translation>つまり、%1は必ず%2に入ります。</translation>
    </message>
    <message>
        <source>The corners %1 have only %2.</source>
        <translation>%1の角は、候補が%2だけです。</translation>
    </message>
    <message>
        <source>The corner %1 has only %2. Opposite it is %3.</source>
        <translation>%1の角は、候補が%2だけです。その対角は%3です。</translation>
    </message>
    <message>
        <source>In %2, the digit %1 fits only in the corners %3.</source>
        <translation>%2では、%1は角の%3にしか入りません。</translation>
    </message>
    <message>
        <source>Suppose that %1 were %2. Then %3 would need its %4 in %5.</source>
        <translation>もし%1が%2だと、%3の%4は%5に入ります。</translation>
    </message>
    <message>
        <source>Suppose that %1 were %2. Then its row and column would need their %3s in %4.</source>
        <translation>もし%1が%2だと、その行と列の%3は%4に入ります。</translation>
    </message>
    <message>
        <source>The same would happen if %1 were %2.</source>
        <translation>%1が%2の場合も、同じことが起こります。</translation>
    </message>
    <message>
        <source>That would give two solutions.</source>
        <translation>それでは答えが2通りになってしまいます。</translation>
    </message>
    <message>
        <source>Every empty cell has two candidates, except %1, which has %2.</source>
        <translation>空きマスの候補はどこも2つですが、%1だけは%2の3つです。</translation>
    </message>
    <message>
        <source>Otherwise the pivot itself is %1.</source>
        <translation>それ以外の場合は、軸そのものが%1です。</translation>
    </message>
    <message>
        <source>Whatever the pivot is, at least one wing is %1.</source>
        <translation>軸がどの数字でも、少なくとも1つの翼は%1です。</translation>
    </message>
    <message>
        <source>In every case, the pivot or a wing is %1.</source>
        <translation>どの場合も、軸か翼のどれかは%1です。</translation>
    </message>
    <message>
        <source>Between them, the %2 cells %1 have just %2 digits: %3.</source>
        <translation>%1の%2マスの候補は、合わせて%3の%2種類です。</translation>
    </message>
    <message>
        <source>A matching pair: %1 have the same two candidates, %2.</source>
        <translation>%1は、どちらも候補が%2だけです。この2マスをペアと呼びます。</translation>
    </message>
    <message>
        <source>If the bridge has its %1 in %2, then %3, also in %4, cannot be %1 and must be %5.</source>
        <translation>橋の%1が%2に入ると、同じ%4の%3に%1は入らないので、%3は%5です。</translation>
    </message>
    <message>
        <source>Either way, at least one cell of the pair is %1.</source>
        <translation>どちらの場合も、ペアの少なくとも一方は%1です。</translation>
    </message>
    <message>
        <source>These cells have only %2, and each sees the next: %1.</source>
        <translation>次のマスは候補が%2だけで、どれも次のマスと同じ行・列・ブロックにあります：%1。</translation>
    </message>
    <message>
        <source>Either way, the two ends, %1, are an A and a B, and hold %2 between them.</source>
        <translation>どちらの場合も、両端の%1はAとBなので、%2が1つずつ入ります。</translation>
    </message>
    <message>
        <source>First fill in what is certain anyway.</source>
        <translation>先に、仮定しなくても決まる数字を埋めておきます。</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>%1には、%2しか入りません。</translation>
    </message>
    <message>
        <source>In %2, the digit %1 can only go in %3.</source>
        <translation>%2の%1は、%3にしか入りません。</translation>
    </message>
    <message>
        <source>Follow a chain from %2 that stays on the digit %1.</source>
        <translation>%2から、%1だけをつないだチェーンをたどりましょう。</translation>
    </message>
    <message>
        <source>Follow a chain from %1. It alternates between “false” and “true” (an AIC), and may treat several places of one digit as a group.</source>
        <translation>%1から、「入らない」と「入る」を交互につなぐチェーン（AIC）をたどりましょう。同じ数字のいくつかの場所を、グループとしてまとめることがあります。</translation>
    </message>
    <message>
        <source>Follow a chain from %1. It alternates between “false” and “true” (an AIC), and passes through a set of cells.</source>
        <translation>%1から、「入らない」と「入る」を交互につなぐチェーン（AIC）をたどりましょう。途中で、マスの組を通ります。</translation>
    </message>
    <message>
        <source>(Double rings mean that one of those is true.)</source>
        <translation>（二重の丸は「このどれかに入る」という意味です。）</translation>
    </message>
    <message>
        <source>The %1s in %2 are enclosed as a group. One of them is true, and we need not know which.</source>
        <translation>%2の%1は、グループとして囲みます。このどれかに入るとわかれば十分です。</translation>
    </message>
    <message>
        <source>Then the %1 of %2 must be in %3, since it has no other place.</source>
        <translation>%2の%1は、ほかに場所がないので%3に入ります。</translation>
    </message>
    <message>
        <source>Since %1 is %3, it is not %2.</source>
        <translation>%1は%3で埋まるので、%2は入りません。</translation>
    </message>
    <message>
        <source>To get further, test one more candidate while that still stands: suppose also that %1 is %2.</source>
        <translation>先へ進むため、この仮定を残したまま、もう1つ候補を試します。さらに%1が%2だとします。</translation>
    </message>
    <message>
        <source>The figure shows the whole net: each solid arrow leads from a digit to one that it helped to force.</source>
        <translation>図はネットの全体です。実線の矢印は、どの数字からどの数字が決まったかを表します。</translation>
    </message>
    <message>
        <source>Trying %2 in %1 breaks the puzzle, so %1 is not %2.</source>
        <translation>%1に%2を入れると矛盾するので、%1は%2ではありません。</translation>
    </message>
    <message>
        <source>Look at the %1s in the tinted cells. They are joined by rows, columns and boxes where %1 has only two places.</source>
        <translation>色の付いたマスの%1に注目しましょう。%1が入る場所が2つしかない行・列・ブロックでつながっています。</translation>
    </message>
    <message>
        <source>Each of these %2 rows needs its own %1, and each must take a different column.</source>
        <translation>この%2つの行には%1が1つずつ必要で、同じ列に2つは入りません。</translation>
    </message>
    <message>
        <source>Each of these %2 columns needs its own %1, and each must take a different row.</source>
        <translation>この%2つの列には%1が1つずつ必要で、同じ行に2つは入りません。</translation>
    </message>
    <message>
        <source>The %1s might go in %2, for example.</source>
        <translation>たとえば、%1が%2に入る場合があります。</translation>
    </message>
    <message>
        <source>Or the %1s might go in %2.</source>
        <translation>%1が%2に入る場合も考えられます。</translation>
    </message>
    <message>
        <source>There are other ways too.</source>
        <translation>入り方は、ほかにもあります。</translation>
    </message>
    <message>
        <source>(“Sashimi” means that, apart from the fin, at most one place is left in %1.)</source>
        <translation>（%1のように、フィンを除くと場所が1つ以下になる形を「サシミ」と呼びます。）</translation>
    </message>
    <message>
        <source>Suppose that %1 is not in the fin. Then each of the %3 rows takes its %1 from a different column, and they use up the %1s of %2.</source>
        <translation>フィンに%1が入らない場合、%3つの行の%1は、%2に1つずつ入ります。</translation>
    </message>
    <message>
        <source>Suppose that %1 is not in the fin. Then each of the %3 columns takes its %1 from a different row, and they use up the %1s of %2.</source>
        <translation>フィンに%1が入らない場合、%3つの列の%1は、%2に1つずつ入ります。</translation>
    </message>
    <message>
        <source>No other cell there can be %1, so it is not in %2.</source>
        <translation>その残りのマスに%1は入らないので、%2にも入りません。</translation>
    </message>
    <message>
        <source>If %1 is in the fin, no other cell of %2 can be %1. Again it is not in %3.</source>
        <translation>フィンに%1が入る場合、%2のほかのマスには入りません。このときも、%3に%1は入りません。</translation>
    </message>
    <message>
        <source>If %1 is in the fin, no cell that sees the whole fin can be %1. Again it is not in %2.</source>
        <translation>フィンに%1が入る場合、フィンのすべてから見えるマスには入りません。このときも、%2に%1は入りません。</translation>
    </message>
    <message>
        <source>Only what both cases rule out can be erased. In both, %1 is not in %2.</source>
        <translation>消せるのは、どちらの場合にも入らない候補だけです。どちらの場合も、%2に%1は入りません。</translation>
    </message>
    <message>
        <source>Two of these places, %1, share %2: call them the near ends. The other two, %3, are the far ends.</source>
        <translation>このうち%1は、同じ%2にあります。この2つを根元、残りの%3を先端と呼びます。</translation>
    </message>
    <message>
        <source>In %2, every place for %1 lies on a cross, whose arms are %3 and %4. The four cells off the cross are empty of %1s: the “empty rectangle”.</source>
        <translation>%2で%1が入る場所は、すべて%3と%4がつくる十字の上にあります。十字から外れた、%1の入らない4マスが「空の長方形」です。</translation>
    </message>
    <message>
        <source>Either way, %1 is at the far end, %2, or on the other arm, in %3.</source>
        <translation>どちらの場合も、%1は先端の%2か、もう一方の腕の%3に入ります。</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>the %1s in %2</source>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>inner</source>
        <translation>内側</translation>
    </message>
    <message>
        <source>no digit</source>
        <translation>数字なし</translation>
    </message>
    <message>
        <source>no place</source>
        <translation>場所なし</translation>
    </message>
    <message>
        <source>Both %3 see %2, which therefore cannot be %1.</source>
        <translation>%3の両方から見えるマスに、%1は入りません。当てはまるのは%2です。</translation>
    </message>
    <message>
        <source>All of %3 see %2, which therefore cannot be %1.</source>
        <translation>%3のすべてから見えるマスに、%1は入りません。当てはまるのは%2です。</translation>
    </message>
    <message>
        <source>Either way %1 is %2, so it is not %3.</source>
        <translation>どちらの場合も%1は%2なので、%3は入りません。</translation>
    </message>
    <message>
        <source>Suppose that set %1 has no %2. Then all of its other digits go in, so %3 is in %4.</source>
        <translation>組%1に%2が入らないとします。残りの数字はすべて入るので、%3は%4に入ります。</translation>
    </message>
    <message>
        <source>Suppose that set %1 is not %2. Then it is %3.</source>
        <translation>組%1に%2が入らないとすると、%3に決まります。</translation>
    </message>
    <message>
        <source>(In the name ALS-XZ, X is this joining digit, %1, and Z is the one that we began with, %2.)</source>
        <translation>（ALS-XZのXは、このつなぐ数字の%1、Zは最初に仮定した%2のことです。）</translation>
    </message>
    <message>
        <source>So set %1 has no %2. All of its other digits go in, and %3 is in %4.</source>
        <translation>組%1に%2は入りません。残りの数字はすべて入るので、%3は%4に入ります。</translation>
    </message>
    <message>
        <source>So set %1 is not %2, and must be %3.</source>
        <translation>組%1に%2は入らないので、%3に決まります。</translation>
    </message>
    <message>
        <source>So set %1 has no %2. All of its other digits go in, %3 among them.</source>
        <translation>組%1に%2は入らないので、%3を含む残りの数字がすべて入ります。</translation>
    </message>
    <message>
        <source>In either case set %1 goes without a joining digit, so its %2 must go in. That rules out %3.</source>
        <translation>組%1には、どちらの場合もつなぐ数字の一方が入らないので、%2は必ず入ります。そのため、%3は入りません。</translation>
    </message>
    <message>
        <source>The core, A and B are %1 cells, and have just %1 digits to use: %2. None can repeat, so every one of those digits is used.</source>
        <translation>中心とAとBは合わせて%1マスで、使える数字は%2のちょうど%1個です。同じ数字は繰り返せないので、どの数字も必ず使われます。</translation>
    </message>
    <message>
        <source>Only %1 can hold another digit: %2.</source>
        <translation>ほかの数字が入る角は%1だけで、その数字は%2です。</translation>
    </message>
    <message>
        <source>The only other digit that a corner can hold is %1, in %2.</source>
        <translation>角に入るほかの数字は、%2の%1だけです。</translation>
    </message>
    <message>
        <source>If no corner were %1, all four would hold only %2, and there would be two solutions.</source>
        <translation>どの角にも%1が入らないと、四隅が%2だけになってしまいます。</translation>
    </message>
    <message>
        <source>Suppose that %1 were %2. Then neither corner next to it could be %2, and %4 would need its %2 in %3.</source>
        <translation>もし%1が%2だと、両隣の角に%2は入らないので、%4の%2は%3に入ります。</translation>
    </message>
    <message>
        <source>That would force %1 into %2, and all four corners would hold only %3.</source>
        <translation>すると%2は%1に決まり、四隅が%3だけになってしまいます。</translation>
    </message>
    <message>
        <source>Call %1 the pivot. It must be %2.</source>
        <translation>%1を軸と呼びます。入るのは%2です。</translation>
    </message>
    <message>
        <source>If the pivot is %1, the wing %2 cannot be %1, so it is %3.</source>
        <translation>軸が%1なら、翼の%2に%1は入らないので、この翼は%3です。</translation>
    </message>
    <message>
        <source>Among them, %1 fits only in %2. These share %3, so at most one of them is %1.</source>
        <translation>このうち%1が入る%2は、同じ%3にあるので、%1で埋まるのは多くても1マスです。</translation>
    </message>
    <message>
        <source>Used once each, %1 leave one of the %2 cells empty. So %3 must be in %4.</source>
        <translation>%1を1回ずつ使っても、%2マスのうち1マスが余ります。そのため、%3は必ず%4に入ります。</translation>
    </message>
    <message>
        <source>In %2, the digit %1 fits only in %3. Call them the bridge: each of its ends sees one cell of the pair.</source>
        <translation>%2で%1が入るのは、%3だけです。この2マスを橋と呼びます。橋の両端からは、ペアのマスが1つずつ見えています。</translation>
    </message>
    <message>
        <source>Each must differ from the next, so label them A and B in turn.</source>
        <translation>どのマスも次のマスとは違う数字になるので、交互にA、Bと名前を付けます。</translation>
    </message>
    <message>
        <source>If %3 is %1, every A is %1 and every B is %2.</source>
        <translation>%3が%1なら、Aはすべて%1、Bはすべて%2です。</translation>
    </message>
    <message>
        <source>Both ends see %1, which can therefore hold neither digit.</source>
        <translation>両端のどちらからも見えるマスには、どちらの数字も入りません。当てはまるのは%1です。</translation>
    </message>
    <message>
        <source>(A dashed arrow reads “if this is true, that is false”.)</source>
        <translation>（破線の矢印は「こちらが入れば、あちらは入らない」と読みます。）</translation>
    </message>
    <message>
        <source>With %1 in %4, there can be no %1 in %2: they share %3.</source>
        <translation>%4に%1が入ると、同じ%3にある%2に%1は入りません。</translation>
    </message>
    <message>
        <source>(Only the links that the argument needs are drawn.)</source>
        <translation>（図には、説明に必要なリンクだけを描いています。）</translation>
    </message>
    <message>
        <source>Mark a second group of links, not joined to the first, with squares in the same way. Either all the filled squares are true (%1), or all the open ones are (%2).</source>
        <translation>最初のまとまりとはつながっていないリンクのまとまりに、同じ要領で四角を付けます。塗った四角（%1）がすべて正しいか、枠だけの四角（%2）がすべて正しいかのどちらかです。</translation>
    </message>
    <message>
        <source>If the filled circles are false, the open circles are true. If the filled squares are false, the open squares are true. So at least one open kind is true.</source>
        <translation>塗った丸が誤りなら、枠だけの丸が正しくなります。塗った四角が誤りなら、枠だけの四角が正しくなります。つまり、枠だけの丸と枠だけの四角の、少なくとも一方は正しいことになります。</translation>
    </message>
    <message>
        <source>That rules out any candidate that clashes with both an open circle and an open square.</source>
        <translation>そのため、枠だけの丸とも枠だけの四角とも両立しない候補は入りません。</translation>
    </message>
    <message>
        <source>In %2, the digit %1 fits only in %3, apart from %4. What sticks out like this is called the fin.</source>
        <translation>%2で%1が入る場所は、%4を除くと、%3の中だけです。このはみ出した部分を、フィン（ひれ）と呼びます。</translation>
    </message>
    <message>
        <source>All of the base&apos;s places for %1 lie in %2. Call these the cover: it has %3 parts, as the base does, and each holds just one %1.</source>
        <translation>ベースで%1が入る場所は、すべて%2の中にあります。これをカバーと呼びます。カバーもベースと同じ%3つで、それぞれに%1は1個しか入りません。</translation>
    </message>
    <message>
        <source>Apart from %4, called the fin, all of the base&apos;s places for %1 lie in %2. Call these the cover: it has %3 parts, as the base does, and each holds just one %1.</source>
        <translation>ベースで%1が入る場所は、%4（フィンと呼びます）を除くと、すべて%2の中にあります。これをカバーと呼びます。カバーもベースと同じ%3つで、それぞれに%1は1個しか入りません。</translation>
    </message>
    <message>
        <source>Suppose that %1 is not in the fin. Then the base&apos;s %2 %1s all lie in the cover, and use up its %2 parts.</source>
        <translation>フィンに%1が入らない場合、ベースの%2個の%1はすべてカバーの中に入り、%2つのカバーの%1を使い切ります。</translation>
    </message>
    <message>
        <source>Think of each line&apos;s two places as a tower, upright or on its side. The towers stand on one floor, %1, in %2. Their other ends, %3, are the roofs.</source>
        <translation>それぞれの2か所を、1棟のビルに見立てます（横倒しでもかまいません）。同じ%2に並ぶ%1が床で、残りの%3が屋根です。</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>次は%1</translation>
    </message>
    <message>
        <source>Now take %1. It cannot be true with %2, since they share %3, nor with %4, since they share %5.</source>
        <translation>ここで%1を見ます。%2とは同じ%3にあり、%4とは同じ%5にあるので、どちらとも両立しません。</translation>
    </message>
    <message>
        <source>Set %1 is %2, in %3: %4 cells with %5 digits between them, %6.</source>
        <translation>組%1は、%3の%2です。%4マスの候補は、合わせて%6の%5種類です。</translation>
    </message>
    <message>
        <source>(%1 and %2 both include %3. Sets may overlap, since each is counted on its own.)</source>
        <translation>（%1と%2は、%3が重なっています。それぞれ別に数えるので、重なっていてもかまいません。）</translation>
    </message>
    <message>
        <source>Call %1 the stem. It must be %2. For each of those digits we will find a set of cells, its petal, that must then hold a %3.</source>
        <translation>%1を茎と呼びます。入るのは%2です。その数字ごとに、「茎がその数字なら必ず%3が入る」というマスの組を探します。これを花びらと呼びます。</translation>
    </message>
    <message>
        <source>Petal %1 is %2, in %3: %4 cells with %5 digits between them, %6.</source>
        <translation>花びら%1は、%3の%2です。%4マスの候補は、合わせて%6の%5種類です。</translation>
    </message>
    <message>
        <source>Every %1 of petal %2 lies in %3, as the stem does. If the stem is %1, the petal cannot hold %1, so its other digits all go in: %4 is in %5.</source>
        <translation>花びら%2の%1は、茎と同じ%3にしかありません。茎が%1なら花びらに%1は入らず、残りの数字がすべて入るので、%4は%5に入ります。</translation>
    </message>
    <message>
        <source>They are the corners of a rectangle that lies in just two boxes, and none of them is a given. Imagine that %2 ended up as %1, and %4 as %3.</source>
        <translation>この4マスは、2つのブロックにまたがる長方形の角で、どれも初期数字ではありません。仮に、%2が%1、%4が%3だとします。</translation>
    </message>
    <message>
        <source>Only %1 have extra candidates. If neither took one, all four corners would hold only %3. So at least one of the two is %2. We do not know which corner, so count the two as one “cell” with those candidates.</source>
        <translation>ほかの数字が入る角は、%1だけです。どちらにもほかの数字が入らなければ、四隅が%3だけになってしまいます。少なくとも一方には、%2のどれかが入ります。どちらの角かは分からないので、この2マスを合わせて、その候補を持つ「1マス」と数えます。</translation>
    </message>
    <message>
        <source>Only %1 have extra candidates. If neither took one, all four corners would hold only %3. So at least one of the two is %2. We do not know which corner, so count the two as one “cell” with these two candidates.</source>
        <translation>ほかの数字が入る角は、%1だけです。どちらにもほかの数字が入らなければ、四隅が%3だけになってしまいます。少なくとも一方には、%2のどちらかが入ります。どちらの角かは分からないので、この2マスを合わせて、その2つの候補を持つ「1マス」と数えます。</translation>
    </message>
    <message>
        <source>In %1, that one “cell” and %2 count as %3 cells, with only %3 digits between them: %4. They use those digits up, and leave none for the rest of %1.</source>
        <translation>%1では、この「1マス」と%2を合わせた%3マス分に、%4の%3種類しか入りません。ここで使い切るので、%1のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Its candidate %1 has three places in %2: %3. It has three in the cell&apos;s column and box too. Everywhere else, a missing digit has just two places.</source>
        <translation>このマスの候補のうち%1は、%2の中で入る場所が3つあります（%3）。このマスの列とブロックでも3つです。それ以外は、どの数字も入る場所が2つずつです。</translation>
    </message>
    <message>
        <source>So without that %1 the grid has either no solution or at least two. A proper puzzle has exactly one.</source>
        <translation>つまり、ここが%1でないと、答えがないか、2通り以上あるかのどちらかになります。ナンプレの答えは必ず1通りです。</translation>
    </message>
    <message>
        <source>In %3 the pivot sees a wing, %1, which must be %2.</source>
        <translation>軸と同じ%3にある%1（%2）は、軸から見える翼です。</translation>
    </message>
    <message>
        <source>(A cell need not have all %1 of the digits.)</source>
        <translation>（候補が%1種類そろっていないマスがあってもかまいません。）</translation>
    </message>
    <message>
        <source>(Open circles are then false, and dark ones true. A solid arrow reads “if this is false, that is true”.)</source>
        <translation>（枠だけの丸は入らない候補、濃く塗った丸は入る候補です。実線の矢印は「こちらが入らなければ、あちらが入る」と読みます。）</translation>
    </message>
    <message>
        <source>So if %1 is not in %2, it is in %3. At least one of the two ends, marked with squares, is %1.</source>
        <translation>%2が%1でなければ、%3が%1です。つまり、四角を付けた両端の、少なくとも一方は%1です。</translation>
    </message>
    <message>
        <source>So if %1 is not in %2, then %3 is in %4. At least one of the two ends, marked with squares, is true.</source>
        <translation>%2が%1でなければ、%4が%3です。つまり、四角を付けた両端の、少なくとも一方は正しい候補です。</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2, marked with a square. (From here on, filled circles are true, and open ones false.)</source>
        <translation>%1が%2だと仮定し、四角を付けます。（ここから先、塗った丸は入る候補、枠だけの丸は入らない候補です。）</translation>
    </message>
    <message>
        <source>Under this supposition, we have already ruled out %1.</source>
        <translation>この仮定のもとでは、%1は入らないとわかっています。</translation>
    </message>
    <message>
        <source>Open squares are the inner suppositions that failed. What followed from them is drawn open too.</source>
        <translation>枠だけの四角は、誤りだった内側の仮定です。そこから決まった数字も、枠だけで示します。</translation>
    </message>
    <message>
        <source>(This pattern can start from rows or from columns.)</source>
        <translation>（この形は、行からでも列からでも探せます。）</translation>
    </message>
    <message>
        <source>A fin may be more than one cell, as long as it stays in one box: here, %1.</source>
        <translation>フィンは、1つのブロックに収まれば何マスでもかまいません。ここでは%1です。</translation>
    </message>
    <message>
        <source>(Only this case rules out %1, drawn open, so leave that in place.)</source>
        <translation>（枠だけの丸を付けた%1は、この場合にしか消えないので残します。）</translation>
    </message>
    <message>
        <source>Call %2 the base: any mix of rows, columns and boxes will do. Each of its %3 parts needs a %1.</source>
        <translation>%2をベースと呼びます。行・列・ブロックをどう組み合わせてもかまいません。この%3つには、それぞれ%1が1個ずつ必要です。</translation>
    </message>
    <message>
        <source>No place for %1 lies in two parts at once, so the base needs %2 separate %1s.</source>
        <translation>%1が入る場所は、どれもベースの2つにまたがってはいないので、別々の%1が%2個必要です。</translation>
    </message>
    <message>
        <source>So the base&apos;s %2 %1s use up every part of the cover, and none is left for the cover&apos;s other cells.</source>
        <translation>ベースの%2個の%1で、%2つのカバーの%1を使い切るので、カバーのほかのマスには入りません。</translation>
    </message>
    <message>
        <source>The digit %1 joins the sets: every %1 of %2 and of %3 lies in %4, so at most one of the two sets holds it. Here %2 has it.</source>
        <translation>%1は、2つの組をつなぐ数字です。組%2の%1も組%3の%1も%4にしかないので、%1が入るのは多くても一方の組です。いまは、組%2に入っています。</translation>
    </message>
    <message>
        <source>So if set %2 has no %1, set %3 has one. Either way, %1 is in one of the places marked with squares: %4.</source>
        <translation>組%2に%1が入らなければ、組%3に入ります。つまり、四角を付けた%4のうち、少なくとも1マスは%1です。</translation>
    </message>
    <message>
        <source>(You have written in %1 already, but those are not givens, so another solution could differ there.)</source>
        <translation>（%1はもう埋まっていますが、初期数字ではないので、別の答えでは違う数字でもかまいません。）</translation>
    </message>
    <message>
        <source>(The marks no longer show %1. That changes nothing: the swapped grid would still fit every given.)</source>
        <translation>（%1はもう候補にありませんが、話は変わりません。入れ替えた盤面も、初期数字とは矛盾しないからです。）</translation>
    </message>
    <message>
        <source>The %1 that they use is in %2, all in %3, so it cannot be in %4 either.</source>
        <translation>このうち%1は%2に入ります。どれも%3の中なので、%4にも入りません。</translation>
    </message>
    <message>
        <source>Suppose that such a grid had a solution: in %1, say, the circles (%2). Switch every empty cell of the grid to its other candidate: here, the squares (%3). Each digit just moves to its other place, so that would be a second solution.</source>
        <translation>この形に答えが1つあり、%1が丸のとおり（%2）だったとします。すべての空きマスを、もう一方の候補（この行なら四角の%3）に替えても、どの数字ももう一方の場所へ移るだけなので、これも答えになります。</translation>
    </message>
    <message>
        <source>diagonal</source>
        <comment>a kind of puzzle</comment>
        <translation>対角線</translation>
    </message>
    <message>
        <source>jigsaw</source>
        <translation>ジグソー</translation>
    </message>
    <message>
        <source>windoku</source>
        <translation>ウィンドク</translation>
    </message>
    <message>
        <source>disjoint groups</source>
        <translation>同位置グループ</translation>
    </message>
    <message>
        <source>even-odd</source>
        <translation>偶数奇数</translation>
    </message>
    <message>
        <source>anti-knight</source>
        <translation>アンチナイト</translation>
    </message>
    <message>
        <source>anti-king</source>
        <translation>アンチキング</translation>
    </message>
    <message>
        <source>marked diagonal</source>
        <translation>線を引いた対角線</translation>
    </message>
    <message>
        <source>shaded area</source>
        <translation>網かけ領域</translation>
    </message>
    <message>
        <source>cells a chess knight&apos;s move apart never hold the same digit</source>
        <translation>チェスのナイトが跳べる位置（八方桂）のマスどうしに、同じ数字は入りません</translation>
    </message>
    <message>
        <source>cells that touch at a corner never hold the same digit</source>
        <translation>斜めに接するマスどうしに、同じ数字は入りません</translation>
    </message>
    <message>
        <source> </source>
        <comment>between the words of a kind of puzzle</comment>
        <translation>・</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>box</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between sorts of house</comment>
        <translation>・</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <extracomment>The sentence about houses; the other rules.</extracomment>
        <translation>%1%2。</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between rules</comment>
        <translation>。</translation>
    </message>
    <message>
        <source>There can be no %1 in %2, so there is none in %3 either.</source>
        <translation>%2に%1は入らないので、%3にも入りません。</translation>
    </message>
    <message>
        <source>Law of Leftovers</source>
        <translation>はみ出しの法則</translation>
    </message>
    <message>
        <source>Large Naked Tuple</source>
        <translation>多国同盟</translation>
    </message>
    <message>
        <source>Large Hidden Tuple</source>
        <translation>裏多国同盟</translation>
    </message>
    <message>
        <source>A pattern of givens goes with the classic grid only.</source>
        <translation>初期数字の配置を指定できるのは、通常の9×9の盤面だけです。</translation>
    </message>
    <message>
        <source>%1 does not apply to this kind of grid.</source>
        <translation>%1は、この種類の盤面では使えません。</translation>
    </message>
    <message>
        <source>%1 cannot be %2, because %4 has that digit, and the two cells %3.</source>
        <translation>%1は、%2の入った%4と%3ので、%2にはなりません。</translation>
    </message>
    <message>
        <source>So %1 cannot be %2, because %4 is %2, and the two cells %3.</source>
        <translation>%1は、%2の入る%4と%3ので、%2にはなりません。</translation>
    </message>
    <message>
        <source>Now take %1. It cannot be true with %2, since they %3, nor with %4, since they %5.</source>
        <translation>ここで%1を見ます。%2とは%3ので両立しません。%4とも、%5ので両立しません。</translation>
    </message>
    <message>
        <source>With %1 in %4, there can be no %1 in %2: they %3.</source>
        <translation>%4に%1が入ると、そこと%3ので、%2に%1は入りません。</translation>
    </message>
    <message>
        <source>That rules out %1, since the cells %2.</source>
        <translation>%1は、これと%2ので入りません。</translation>
    </message>
    <message>
        <source>But two filled circles, %1 and %2, %3, and cannot both be true. So the filled circles are all false.</source>
        <translation>ところが、塗った丸の%1と%2は、%3ので両立しません。塗った丸は、すべて誤りです。</translation>
    </message>
    <message>
        <source>A filled circle and a filled square, %1 and %2, %3, and cannot both be true.</source>
        <translation>塗った丸の%1と、塗った四角の%2は、%3ので両立しません。</translation>
    </message>
    <message>
        <source>Nor can a filled circle and an open square, %1 and %2, which %3.</source>
        <translation>塗った丸の%1と、枠だけの四角の%2も、%3ので両立しません。</translation>
    </message>
    <message>
        <source>The pivot sees a wing, %1, since they %3. That wing must be %2.</source>
        <translation>%1（%2）は、軸と%3ので、軸から見える翼です。</translation>
    </message>
    <message>
        <source>Among them, %1 fits only in %2. These %3, so at most one of them is %1.</source>
        <translation>このうち%1が入る%2は、%3ので、%1で埋まるのは多くても1マスです。</translation>
    </message>
    <message>
        <source>If the bridge has its %1 in %2, then %3 cannot be %1, since they %4. So it must be %5.</source>
        <translation>橋の%1が%2に入ると、そこと%4ので%3に%1は入らず、%3は%5です。</translation>
    </message>
    <message>
        <source>The digit %1 joins the sets: the %1s of %2 and those of %3 %4, so at most one of the two sets holds it. Here %2 has it.</source>
        <translation>%1は、2つの組をつなぐ数字です。組%2の%1と組%3の%1は%4ので、%1が入るのは多くても一方の組です。いまは、組%2に入っています。</translation>
    </message>
    <message>
        <source>The stem and every %1 of petal %2 %3. If the stem is %1, the petal cannot hold %1, so its other digits all go in: %4 is in %5.</source>
        <translation>花びら%2の%1は、どれも茎と%3ので、茎が%1なら花びらに%1は入りません。残りの数字がすべて入るので、%4は%5に入ります。</translation>
    </message>
    <message>
        <source>The %1 that they use is in %2, so it cannot be in %4 either: they %3.</source>
        <translation>ここで使う%1は%2に入ります。そこと%3ので、%4にも%1は入りません。</translation>
    </message>
    <message>
        <source>A grey square takes only even digits, which rules out %1.</source>
        <translation>灰色の四角には偶数しか入らないので、%1はありえません。</translation>
    </message>
    <message>
        <source>A grey circle takes only odd digits, which rules out %1.</source>
        <translation>灰色の丸には奇数しか入らないので、%1はありえません。</translation>
    </message>
    <message>
        <source>%1 cannot be %2, because its grey circle takes only odd digits.</source>
        <translation>%1は灰色の丸で奇数しか入らないので、%2にはなりません。</translation>
    </message>
    <message>
        <source>Look at the tinted cells. Some have only two candidates, and some hold a digit with only two places in a %9.</source>
        <translation>色の付いたマスに注目しましょう。候補が2つだけのマスや、%9で入る場所が2つしかない数字でつながっています。</translation>
    </message>
    <message>
        <source>Whichever kind is true, it rules out any candidate that clashes with both a filled circle and an open one: by sharing its cell, or by being the same digit in its %9.</source>
        <translation>塗った丸とも枠だけの丸とも両立しない候補は、どちらの丸が正しくても入りません。両立しないのは、同じマスの候補と、同じ%9の同じ数字です。</translation>
    </message>
    <message>
        <source>Cells that share a %9, or that %7, are said to see each other.</source>
        <translation>同じ%9にあるか、%7マスどうしは、互いに「見える」といいます。</translation>
    </message>
    <message>
        <source>The cells that it must differ from already hold %1.</source>
        <translation>このマスと同じ数字を入れられないマスに、すでに%1があります。</translation>
    </message>
    <message>
        <source>The cells that %1 must differ from already hold %2. So its candidates are %3, and you can pencil them in as marks.</source>
        <translation>%1と同じ数字を入れられないマスには、すでに%2があります。候補は%3なので、メモしておきましょう。</translation>
    </message>
    <message>
        <source>Whichever kind is true, it rules out any candidate that clashes with both a filled circle and an open one: by sharing its cell, or by being the same digit in a cell that it sees.</source>
        <translation>塗った丸とも枠だけの丸とも両立しない候補は、どちらの丸が正しくても入りません。両立しないのは、同じマスの候補と、そこから見えるマスの同じ数字です。</translation>
    </message>
    <message>
        <source>The digit %1 has another place too in every %8 that holds %2.</source>
        <translation>%2を含むどの%8にも、%1が入る場所がほかにあります。</translation>
    </message>
    <message>
        <source>Every %8 that holds %1 has another empty cell.</source>
        <translation>%1を含むどの%8にも、空きマスがほかにあります。</translation>
    </message>
    <message>
        <source>Look at the %1s in the tinted cells. They are joined wherever a %9 has only two places for %1.</source>
        <translation>色の付いたマスの%1に注目しましょう。%1が入る場所が2つしかない%9でつながっています。</translation>
    </message>
    <message>
        <source>A fin may be more than one cell. Here it lies in %1.</source>
        <translation>フィンは、2マス以上でもかまいません。ここでは%1に収まっています。</translation>
    </message>
    <message>
        <source>Call %2 the base: its parts need not be of one sort. Each of its %3 parts needs a %1.</source>
        <translation>%2をベースと呼びます。種類の違うものを組み合わせてもかまいません。この%3つには、それぞれ%1が1個ずつ必要です。</translation>
    </message>
    <message>
        <source>If %2 is %1, then %3 must have its %1 in %4. That is one pair of opposite corners.</source>
        <translation>%2が%1なら、%3の%1は%4に入ります。これが、向かい合う角の1組目です。</translation>
    </message>
    <message>
        <source>If not, the %1s take the other two corners, %2.</source>
        <translation>そうでなければ、%1は残りの2つの角、%2に入ります。</translation>
    </message>
    <message>
        <source>If %2 is %1, the rest of %3 is not. That pushes the %1 of the cross onto the other arm, in %4: it is in %5.</source>
        <translation>%2が%1なら、%3のほかのマスには入りません。十字の%1は、もう一方の腕の%4に押し出されて、%5に入ります。</translation>
    </message>
    <message>
        <source>They are the corners of a rectangle, and none of them is a given. Every %8 holds two of them or none. Imagine that %2 ended up as %1, and %4 as %3.</source>
        <translation>この4マスは長方形の角で、どれも初期数字ではありません。どの%8も、角をちょうど2つ含むか、1つも含みません。仮に、%2が%1、%4が%3だとします。</translation>
    </message>
    <message>
        <source>Its candidate %1 has three places in %2: %3. It has three in every %8 that holds the cell. Everywhere else, a missing digit has just two places.</source>
        <translation>このマスの候補のうち%1は、%2の中で入る場所が3つあります（%3）。このマスを含むどの%8でも3つです。それ以外は、どの数字も入る場所が2つずつです。</translation>
    </message>
    <message>
        <source>The cells of %1 must hold each digit once.</source>
        <translation>%1には、どの数字も1つずつ入ります。</translation>
    </message>
    <message>
        <source>The same goes for every %8.</source>
        <translation>どの%8でも同じです。</translation>
    </message>
    <message>
        <source>In %2, every place for %1 lies on a cross, whose arms are %3 and %4. The cells off the cross, the “empty rectangle”, have no %1.</source>
        <translation>%2で%1が入る場所は、すべて%3と%4がつくる十字の上にあります。十字から外れた、%1の入らないマスが「空の長方形」です。</translation>
    </message>
    <message>
        <source>the box at rows %1–%2 and columns %3–%4</source>
        <translation>%1～%2行・%3～%4列のブロック</translation>
    </message>
    <message>
        <source>region</source>
        <translation>エリア</translation>
    </message>
    <message>
        <source>shaded window</source>
        <translation>網かけの窓</translation>
    </message>
    <message>
        <source>same-spot group</source>
        <translation>同位置グループ</translation>
    </message>
    <message>
        <source>are a knight&apos;s move apart</source>
        <translation>ナイトの跳ぶ位置にある</translation>
    </message>
    <message>
        <source>touch at a corner</source>
        <translation>斜めに接している</translation>
    </message>
    <message>
        <source>the region at %1</source>
        <translation>%1のエリア</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <translation>右下がりの対角線</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <translation>右上がりの対角線</translation>
    </message>
    <message>
        <source>the window at %1</source>
        <translation>%1の窓</translation>
    </message>
    <message>
        <source>the shaded area at %1</source>
        <translation>%1の網かけ領域</translation>
    </message>
    <message>
        <source>the same-spot group of %1</source>
        <translation>%1の同位置グループ</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>sorts of house</comment>
        <translation>%1・%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>sorts of house</comment>
        <translation>%1・%2</translation>
    </message>
    <message>
        <source> or </source>
        <comment>between things that two cells may do</comment>
        <translation>か、</translation>
    </message>
    <message>
        <source>a %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>share %1</source>
        <translation>同じ%1にある</translation>
    </message>
    <message>
        <source>see each other</source>
        <translation>見え合う位置にある</translation>
    </message>
    <message>
        <source>the cells at the same spot of every box make a group, and share a letter</source>
        <translation>同位置グループは、各ブロックで同じ位置にあるマス（同じ英字のマス）の集まりです</translation>
    </message>
    <message>
        <source>a grey square holds an even digit</source>
        <translation>灰色の四角には偶数が入ります</translation>
    </message>
    <message>
        <source>a grey circle holds an odd digit</source>
        <translation>灰色の丸には奇数が入ります</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>A kind of grid; a level or a technique.</extracomment>
        <translation>%1&#x3000;%2</translation>
    </message>
    <message>
        <source>Put 1 to %1 once each in every %2.</source>
        <extracomment>The largest digit; sorts of house, such as &quot;row, column and box&quot;.</extracomment>
        <translation>どの%2にも、1から%1までを1つずつ入れます。</translation>
    </message>
    <message>
        <source>the regions at %1</source>
        <translation>%1の各エリア</translation>
    </message>
    <message>
        <source>Naked Tuple of %1</source>
        <translation>%1国同盟</translation>
    </message>
    <message>
        <source>Hidden Tuple of %1</source>
        <translation>裏%1国同盟</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>内側</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>外側</translation>
    </message>
    <message>
        <source>Puzzles are made in the sizes 4 to 9, 12 and 16.</source>
        <translation>作れる盤面の大きさは、4から9までと、12、16です。</translation>
    </message>
    <message>
        <source>No grid of this size could be filled under all of these rules. Try another size, or fewer rules.</source>
        <translation>この大きさでは、すべてのルールを満たす盤面を作れませんでした。大きさを変えるか、ルールを減らしてください。</translation>
    </message>
    <message>
        <source>This kind of grid gives no puzzle as hard as that. Its hardest level is %1.</source>
        <translation>この種類の盤面では、そこまで難しい問題は作れません。いちばん難しいレベルは%1です。</translation>
    </message>
    <message>
        <source>Grey squares take only even digits, and grey circles only odd ones. That rules out %1.</source>
        <translation>灰色の四角には偶数、灰色の丸には奇数しか入らないので、%1はありえません。</translation>
    </message>
    <message>
        <source>Wherever the %1 of %2 goes, it is in %3.</source>
        <translation>%2の%1は、%3に入ります。</translation>
    </message>
    <message>
        <source>%1 cannot be %2, because its grey square takes only even digits.</source>
        <translation>%1は灰色の四角で偶数しか入らないので、%2にはなりません。</translation>
    </message>
    <message>
        <source>Its %8 already hold %1.</source>
        <translation>同じ%8に、すでに%1があります。</translation>
    </message>
    <message>
        <source>Cells that share a %9 are said to see each other.</source>
        <translation>同じ%9にある2つのマスは、互いに「見える」といいます。</translation>
    </message>
    <message>
        <source>The %8 of %1 already hold %2. So its candidates are %3, and you can pencil them in as marks.</source>
        <translation>%1と同じ%8には、すでに%2があります。候補は%3なので、メモしておきましょう。</translation>
    </message>
    <message>
        <source>%1 do not all lie in one %9.</source>
        <translation>%1は、同じ%9にそろっていません。</translation>
    </message>
    <message>
        <source>Every candidate of %1 also fits elsewhere in their %9.</source>
        <translation>%1の候補は、どれも同じ%9のほかのマスにも入ります。</translation>
    </message>
    <message>
        <source>An almost locked set (ALS) is a group of cells in one %9 with just one digit to spare: one cell with two digits, two with three, and so on. Lose one digit, and all of the others must go in.</source>
        <translation>同じ%9にあり、1マスに2種類、2マスに3種類というように、候補がマスの数より1種類だけ多い組をALSと呼びます。1種類が消えると、残りの数字はすべてその組に入ります。</translation>
    </message>
    <message>
        <source>Then %1 could be swapped, and every %8 would still be right: two solutions. A proper puzzle has only one, so some corner must hold a digit other than %1.</source>
        <translation>すると、%1を入れ替えてもどの%8も正しいままで、答えが2通りになってしまいます。ナンプレの答えは必ず1通りなので、どこかの角には%1以外の数字が入ります。</translation>
    </message>
    <message>
        <source>Suppose that %1 were not %2. Then every cell would have two candidates, and every missing digit two places in each %8. Such a grid is called a BUG (bivalue universal grave), and this %2 is the “+1”.</source>
        <translation>もし%1が%2でなければ、どのマスも候補が2つになり、どの%8でも、足りない数字が入る場所は2つずつになります。この形をBUGと呼びます。余分な%2が「+1」です。</translation>
    </message>
    <message>
        <source>The given %1 in %2 is even, but its grey circle takes only odd digits.</source>
        <translation>%2の初期数字%1は偶数ですが、灰色の丸には奇数しか入りません。</translation>
    </message>
    <message>
        <source>The given %1 in %2 is odd, but its grey square takes only even digits.</source>
        <translation>%2の初期数字%1は奇数ですが、灰色の四角には偶数しか入りません。</translation>
    </message>
    <message>
        <source>The given %1 is in both %2, which %3.</source>
        <translation>%2は%3のに、初期数字の%1が重複しています。</translation>
    </message>
    <message>
        <source>Compare it with %3. Each of the two holds every digit once.</source>
        <translation>これを、%3と比べます。どちらにも、すべての数字が1個ずつ入ります。</translation>
    </message>
    <message>
        <source>Compare them with %3. The %2 lines hold %2 of every digit, and so do the %2 regions.</source>
        <translation>これを、%3と比べます。どちらにも、すべての数字が%2個ずつ入ります。</translation>
    </message>
    <message>
        <source>Set aside the cells that are in both. That leaves %1 on the inside, and %2 sticking out on the outside. Both sides lost the same digits, so the inside and the outside hold the same digits too.</source>
        <translation>重なっているマスを除くと、内側には%1が残り、外側には%2がはみ出します。両方から同じ数字を除いたので、内側と外側には同じ数字が入ります。</translation>
    </message>
    <message>
        <source>Follow a chain from %1. It alternates between “false” and “true” (an alternating inference chain, or AIC). In any such chain, whatever clashes with both ends can go, whether or not they are the same digit.</source>
        <translation>%1から、「入らない」と「入る」を交互につなぐチェーン（AIC）をたどりましょう。一般にAICでは、両端が同じ数字かどうかにかかわらず、そのどちらとも両立しない候補を消せます。</translation>
    </message>
    <message>
        <source>So small a grid hardly ever has this level. Take the one below it or the one above.</source>
        <translation>この大きさの盤面では、このレベルの問題はほとんどできません。1つ下か1つ上のレベルを選んでください。</translation>
    </message>
    <message>
        <source>It cannot go in the same row, column or box as %1.</source>
        <translation>%1と同じ行・列・ブロックのマスには入りません。</translation>
    </message>
    <message>
        <source>It cannot go in the same %9 as %1.</source>
        <translation>%1と同じ%9のマスには入りません。</translation>
    </message>
    <message>
        <source>diagonal</source>
        <translation>対角線</translation>
    </message>
    <message>
        <source>the digits in a dashed cage differ, and add up to its small number</source>
        <translation>破線で囲んだケージには同じ数字が入らず、合計は隅の小さな数になります</translation>
    </message>
    <message>
        <source>a sign between two cells points at the smaller digit</source>
        <translation>不等号のとがった側には、小さいほうの数字が入ります</translation>
    </message>
    <message>
        <source>digits rise along a thermometer from its bulb</source>
        <translation>温度計の数字は、丸い部分から先端へ向かって大きくなります</translation>
    </message>
    <message>
        <source>a white dot joins digits that differ by 1</source>
        <translation>白丸をはさむ2つの数字は、差が1です</translation>
    </message>
    <message>
        <source>a number on a white dot is the digits&apos; difference</source>
        <translation>数のある白丸は、両側の数字の差を表します</translation>
    </message>
    <message>
        <source>a black dot joins a digit and its double</source>
        <translation>黒丸をはさむ2つの数字は、一方が他方の2倍です</translation>
    </message>
    <message>
        <source>a number on a black dot is the digits&apos; ratio</source>
        <translation>数のある黒丸は、一方の数字が他方の何倍かを表します</translation>
    </message>
    <message>
        <source>digits joined by an X add up to 10, and by a V to 5</source>
        <translation>Xをはさむ2つの数字は合計が10、Vなら合計が5です</translation>
    </message>
    <message>
        <source>the digits along an arrow add up to the one in its circle</source>
        <translation>矢印の上の数字の合計は、丸の中の数字になります</translation>
    </message>
    <message>
        <source>the digits along an arrow add up to the number read in its oval</source>
        <translation>矢印の上の数字の合計は、長丸の中に並ぶ数になります</translation>
    </message>
    <message>
        <source>a renban line (purple, hollow) holds consecutive digits in any order</source>
        <translation>連番ライン（紫の二重線）には、連続する数字が順不同で入ります</translation>
    </message>
    <message>
        <source>neighbours on a whisper line (green, solid) differ by %1 or more</source>
        <translation>ウィスパーライン（緑の実線）で隣り合う数字は、差が%1以上です</translation>
    </message>
    <message>
        <source>a palindrome line (grey, dotted) reads the same from both ends</source>
        <translation>回文ライン（灰色の点線）は、どちらの端から読んでも同じです</translation>
    </message>
    <message>
        <source>the %3 cage at %1</source>
        <translation>%1にある合計%3のケージ</translation>
    </message>
    <message>
        <source>the cage at %1</source>
        <translation>%1のケージ</translation>
    </message>
    <message>
        <source>the sign between %1 and %2</source>
        <translation>%1と%2の間の不等号</translation>
    </message>
    <message>
        <source>the thermometer from %1 to %2</source>
        <translation>%1から%2への温度計</translation>
    </message>
    <message>
        <source>the white dot between %1 and %2</source>
        <translation>%1と%2の間の白丸</translation>
    </message>
    <message>
        <source>the black dot between %1 and %2</source>
        <translation>%1と%2の間の黒丸</translation>
    </message>
    <message>
        <source>the V between %1 and %2</source>
        <translation>%1と%2の間のV</translation>
    </message>
    <message>
        <source>the X between %1 and %2</source>
        <translation>%1と%2の間のX</translation>
    </message>
    <message>
        <source>the arrow from %1 to %2</source>
        <translation>%1から%2への矢印</translation>
    </message>
    <message>
        <source>the renban line from %1 to %2</source>
        <translation>%1から%2への連番ライン</translation>
    </message>
    <message>
        <source>the whisper line from %1 to %2</source>
        <translation>%1から%2へのウィスパーライン</translation>
    </message>
    <message>
        <source>the palindrome line from %1 to %2</source>
        <translation>%1から%2への回文ライン</translation>
    </message>
    <message>
        <source>the unmarked edge between %1 and %2</source>
        <translation>%1と%2の間の印のない境界</translation>
    </message>
    <message>
        <source>neighbours with no dot never differ by 1</source>
        <translation>丸のない境界では、差が1になりません</translation>
    </message>
    <message>
        <source>cells that share a side never differ by 1</source>
        <translation>上下左右に隣り合う数字は、差が1になりません</translation>
    </message>
    <message>
        <source>neighbours with no dot are never a digit and its double</source>
        <translation>丸のない境界では、一方が他方の2倍になりません</translation>
    </message>
    <message>
        <source>neighbours with no X or V never add up to 10 or 5</source>
        <translation>XもVもない境界では、合計が10にも5にもなりません</translation>
    </message>
    <message>
        <source>lie in one cage</source>
        <translation>同じケージにある</translation>
    </message>
    <message>
        <source>lie on one renban line</source>
        <translation>同じ連番ラインの上にある</translation>
    </message>
    <message>
        <source>killer</source>
        <comment>a kind of puzzle</comment>
        <translation>サムナンプレ</translation>
    </message>
    <message>
        <source>inequality</source>
        <comment>a kind of puzzle</comment>
        <translation>不等号</translation>
    </message>
    <message>
        <source>consecutive</source>
        <comment>a kind of puzzle</comment>
        <translation>一つ違い</translation>
    </message>
    <message>
        <source>non-consecutive</source>
        <comment>a kind of puzzle</comment>
        <translation>不連続</translation>
    </message>
    <message>
        <source>kropki</source>
        <comment>a kind of puzzle</comment>
        <translation>クロプキ</translation>
    </message>
    <message>
        <source>XV</source>
        <comment>a kind of puzzle</comment>
        <translation>XV</translation>
    </message>
    <message>
        <source>thermometer</source>
        <comment>a kind of puzzle</comment>
        <translation>温度計</translation>
    </message>
    <message>
        <source>arrow</source>
        <comment>a kind of puzzle</comment>
        <translation>アロー</translation>
    </message>
    <message>
        <source>renban</source>
        <comment>a kind of puzzle</comment>
        <translation>連番</translation>
    </message>
    <message>
        <source>whisper</source>
        <comment>a kind of puzzle</comment>
        <translation>ウィスパー</translation>
    </message>
    <message>
        <source>palindrome</source>
        <comment>a kind of puzzle</comment>
        <translation>回文</translation>
    </message>
    <message>
        <source>the digits in a cage with no number just differ</source>
        <translation>合計のないケージでも数字は重複しません</translation>
    </message>
    <message>
        <source>No digits fit %1: its cells add up to at least %2 and at most %3.</source>
        <translation>%1に入る数字はありません。このマス数では、合計は%2以上%3以下です。</translation>
    </message>
    <message>
        <source>No digits fit %1: it has too many cells.</source>
        <translation>%1に入る数字はありません。マスが多すぎます。</translation>
    </message>
    <message>
        <source>No digits fit %1: it passes through a cell twice.</source>
        <translation>%1に入る数字はありません。同じマスを2回通っています。</translation>
    </message>
    <message>
        <source>No digits fit %1 on this grid.</source>
        <translation>この盤面では、%1に入る数字はありません。</translation>
    </message>
    <message>
        <source>The given in %1 breaks %2.</source>
        <translation>%1の初期数字が、%2に反しています。</translation>
    </message>
    <message>
        <source>The givens in %1 break %2.</source>
        <translation>%1の初期数字が、%2に反しています。</translation>
    </message>
    <message>
        <source>More givens break the rules.</source>
        <translation>ほかにもルールに反する初期数字があります。</translation>
    </message>
    <message>
        <source>The puzzle has no solution: its cages add up to %1, and must add up to %2.</source>
        <translation>この問題には答えがありません。ケージの合計は%2になるはずですが、%1です。</translation>
    </message>
    <message>
        <source>The puzzle has no solution: the cages in %1 add up to %2, and must add up to %3.</source>
        <translation>この問題には答えがありません。%1のケージの合計は%3になるはずですが、%2です。</translation>
    </message>
    <message>
        <source>The puzzle has no solution. A clue or a given must be wrong.</source>
        <translation>この問題には答えがありません。手がかりか初期数字に誤りがあるはずです。</translation>
    </message>
    <message>
        <source>The puzzle has several solutions. Two of them differ at %1, so a clue or a given may be missing there.</source>
        <translation>この問題には答えが複数あります。そのうち2つは%1で異なるので、そこの手がかりか初期数字が抜けているかもしれません。</translation>
    </message>
    <message>
        <source>The puzzle has several solutions, so a clue or a given may be missing. Two of them differ at %1, among other cells.</source>
        <translation>この問題には答えが複数あるので、手がかりか初期数字が抜けているかもしれません。そのうち2つは%1などで異なります。</translation>
    </message>
    <message>
        <source>Each of the two long diagonals also holds every digit once.</source>
        <translation>2本の対角線にも、すべての数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Irregular regions take the place of the boxes.</source>
        <translation>ブロックの代わりに、不規則な形の領域を使います。</translation>
    </message>
    <message>
        <source>Each shaded window also holds every digit once.</source>
        <translation>色のついたウィンドウにも、すべての数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>The cells at the same spot of every box hold different digits.</source>
        <translation>各ブロックの同じ位置のマスには、異なる数字が入ります。</translation>
    </message>
    <message>
        <source>Grey squares hold even digits, and grey circles odd ones.</source>
        <translation>灰色の四角には偶数、灰色の丸には奇数が入ります。</translation>
    </message>
    <message>
        <source>Cells a chess knight&apos;s move apart hold different digits.</source>
        <translation>チェスのナイトの動きで結ばれるマスには、異なる数字が入ります。</translation>
    </message>
    <message>
        <source>Cells that touch at a corner hold different digits.</source>
        <translation>角で接するマスには、異なる数字が入ります。</translation>
    </message>
    <message>
        <source>The digits in a cage differ, and add up to its small number.</source>
        <translation>ケージの中の数字は重複せず、合計は隅の小さな数になります。</translation>
    </message>
    <message>
        <source>Signs between cells show which digit is the greater.</source>
        <translation>マスの間の不等号が、数字の大小を示します。</translation>
    </message>
    <message>
        <source>A dot marks every pair of neighbours that differ by 1.</source>
        <translation>差が1の隣り合うマスの間には、必ず白丸があります。</translation>
    </message>
    <message>
        <source>Neighbours never differ by 1.</source>
        <translation>隣り合うマスの差は1になりません。</translation>
    </message>
    <message>
        <source>White dots join digits that differ by 1; black dots, a digit and its double.</source>
        <translation>白丸の両側は差が1、黒丸の両側は一方が他方の2倍です。</translation>
    </message>
    <message>
        <source>Digits joined by an X add up to 10, and by a V to 5.</source>
        <translation>Xの両側は合計が10、Vの両側は合計が5です。</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer from its bulb.</source>
        <translation>温度計の数字は、丸い部分から先端へ向かって大きくなります。</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the one in its circle.</source>
        <translation>矢印の上の数字の合計が、丸の中の数字になります。</translation>
    </message>
    <message>
        <source>A line holds consecutive digits, in any order.</source>
        <translation>ラインの上には、連続する数字が順不同で入ります。</translation>
    </message>
    <message>
        <source>Neighbours on a line are far apart: by 5 or more on a 9×9 grid.</source>
        <translation>ラインの上で隣り合う数字は大きく離れます（9×9では差が5以上）。</translation>
    </message>
    <message>
        <source>A line reads the same from both ends.</source>
        <translation>ラインの上の数字は、どちらの端から読んでも同じです。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>ways</comment>
        <extracomment>Ways to fill some cells, such as 1+4 and 2+3.</extracomment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>ways</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>within a list of ways</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Last Cell of a Sum</source>
        <translation>合計の残り1マス</translation>
    </message>
    <message>
        <source>Cage Combinations</source>
        <translation>ケージの組み合わせ</translation>
    </message>
    <message>
        <source>Chain of Signs</source>
        <translation>不等号のつながり</translation>
    </message>
    <message>
        <source>Thermometer Limits</source>
        <translation>温度計の上限と下限</translation>
    </message>
    <message>
        <source>Marked Neighbours</source>
        <translation>印のある隣どうし</translation>
    </message>
    <message>
        <source>Unmarked Neighbours</source>
        <translation>印のない隣どうし</translation>
    </message>
    <message>
        <source>Palindrome Twins</source>
        <translation>回文の対</translation>
    </message>
    <message>
        <source>Whisper Neighbours</source>
        <translation>ウィスパーの隣どうし</translation>
    </message>
    <message>
        <source>Renban Runs</source>
        <translation>連番の範囲</translation>
    </message>
    <message>
        <source>Arrow Limits</source>
        <translation>矢印の上限と下限</translation>
    </message>
    <message>
        <source>Rule of 45</source>
        <translation>45の法則</translation>
    </message>
    <message>
        <source>Digit a Cage Must Hold</source>
        <translation>ケージの必須数字</translation>
    </message>
    <message>
        <source>Arrangements</source>
        <translation>並べ方の確認</translation>
    </message>
    <message>
        <source>Pointing Cage</source>
        <translation>ケージのポインティング</translation>
    </message>
    <message>
        <source>Digit Confined to a Cage</source>
        <translation>ケージに限られる数字</translation>
    </message>
    <message>
        <source>Innies and Outies</source>
        <translation>45の法則（複数マス）</translation>
    </message>
    <message>
        <source>Pointing Clue</source>
        <translation>必須数字のポインティング</translation>
    </message>
    <message>
        <source>Innie-Outie Difference</source>
        <translation>45の法則（内と外の差）</translation>
    </message>
    <message>
        <source>A cage of one cell holds its own sum.</source>
        <translation>1マスだけのケージには、その合計がそのまま入ります。</translation>
    </message>
    <message>
        <source>Only %1 is empty. Take the digits already in the cage from its sum: %2.</source>
        <translation>空いているのは%1だけです。ケージの合計から、入っている数字を引くと、%2です。</translation>
    </message>
    <message>
        <source>The circle holds the sum of the digits along the arrow: %1.</source>
        <translation>丸には、矢印の上の数字の合計が入ります。%1です。</translation>
    </message>
    <message>
        <source>Only %1 is empty. Take the other digits along the arrow from the total at its start: %2.</source>
        <translation>空いているのは%1だけです。根元の数から、矢印の上のほかの数字を引くと、%2です。</translation>
    </message>
    <message>
        <source>Take the digits already in the cage from its sum: %1. That is left for %2.</source>
        <translation>ケージの合計から、入っている数字を引くと、%1です。これが%2の合計になります。</translation>
    </message>
    <message>
        <source>The digits in %2 add up to the number in %1.</source>
        <translation>%2の合計が、%1の数になります。</translation>
    </message>
    <message>
        <source>With the digits already there, %1 must add up to %2.</source>
        <translation>入っている数字を差し引くと、%1の合計は%2です。</translation>
    </message>
    <message>
        <source>Its %1 cells hold consecutive digits, in any order.</source>
        <translation>この%1マスには、連続する数字が順不同で入ります。</translation>
    </message>
    <message>
        <source>It has a cell for every digit and repeats none, so it holds them all.</source>
        <translation>マスの数が数字の種類と同じで、同じ数字は入らないので、すべての数字を使います。</translation>
    </message>
    <message>
        <source>No digit may repeat, so %1 in %2 cells can only be %3.</source>
        <translation>同じ数字は使えないので、%2マスで%1になる組み合わせは、%3だけです。</translation>
    </message>
    <message>
        <source>No digit may repeat, and the cage already has %4. So %1 in %2 cells can only be %3.</source>
        <translation>同じ数字は使えず、%4はもうケージにあります。%2マスで%1になる組み合わせは、%3だけです。</translation>
    </message>
    <message>
        <source>The run can only be %1.</source>
        <translation>考えられる連番は、%1だけです。</translation>
    </message>
    <message>
        <source>The run has %2 in it, so it can only be %1.</source>
        <translation>%2を含むので、考えられる連番は%1だけです。</translation>
    </message>
    <message>
        <source>Of the many ways to make %1 in %2 cells, keep those that the candidates allow.</source>
        <translation>%2マスで%1になる組み合わせは多いので、候補で作れるものだけを残します。</translation>
    </message>
    <message>
        <source>None of its empty cells can be %1, which rules out %2.</source>
        <translation>どの空きマスにも%1は入らないので、%2は使えません。</translation>
    </message>
    <message>
        <source>%1 must be %2, which rules out %3.</source>
        <translation>%1には%2しか入らないので、%3は使えません。</translation>
    </message>
    <message>
        <source>That leaves only %1.</source>
        <translation>残るのは%1だけです。</translation>
    </message>
    <message>
        <source>If %1 were %2, the other empty cells would have to make %3, and their candidates cannot.</source>
        <translation>%1が%2なら、ほかの空きマスの合計は%3になるはずですが、候補では作れません。</translation>
    </message>
    <message>
        <source>If %1 were %2, no choice of candidates in the other cells would fit.</source>
        <translation>%1が%2なら、ほかのマスの候補をどう選んでも合いません。</translation>
    </message>
    <message>
        <source>Of these cells, only %2 can be %1.</source>
        <translation>この中で%1が入るのは、%2だけです。</translation>
    </message>
    <message>
        <source>In %2, the digit %1 fits only in %3. Those cells lie in %4, so the cage must hold %1.</source>
        <translation>%2で%1が入るのは、%3だけです。どれも%4の中なので、このケージは%1を必ず使います。</translation>
    </message>
    <message>
        <source>It holds 1 to %1 once each, so it adds up to %2.</source>
        <translation>ここには1から%1が1つずつ入るので、合計は%2です。</translation>
    </message>
    <message>
        <source>Each of them holds 1 to %1 once, so together they add up to %2.</source>
        <translation>それぞれに1から%1が1つずつ入るので、全体の合計は%2です。</translation>
    </message>
    <message>
        <source>The tinted cage adds up to %1.</source>
        <translation>色を付けたケージの合計は、%1です。</translation>
    </message>
    <message>
        <source>The tinted cages add up to %1.</source>
        <translation>色を付けたケージの合計は、%1です。</translation>
    </message>
    <message>
        <source>The digits already written inside, but not in a tinted cage, make %1.</source>
        <translation>内側で、色付きのケージに含まれない記入済みの数字は、%1です。</translation>
    </message>
    <message>
        <source>Where a tinted cage sticks out, the digits already written make %1.</source>
        <translation>色付きのケージが外にはみ出した部分の記入済みの数字は、%1です。</translation>
    </message>
    <message>
        <source>With what its cells can now be, %1 rules out %2.</source>
        <translation>このとき、%1の条件から、%2は入りません。</translation>
    </message>
    <message>
        <source>The sums of %1 and of the cages there leave %3 for %2. That now rules out %4.</source>
        <translation>%1とそこにかかるケージの合計から、%2の合計は%3です。このとき、%4は入りません。</translation>
    </message>
    <message>
        <source>By the sums of %1 and of the cages there, %2 minus %3 is %4. That now rules out %5.</source>
        <translation>%1とそこにかかるケージの合計から、%2から%3を引いた差は%4です。このとき、%5は入りません。</translation>
    </message>
    <message>
        <source>Follow the signs along %1.</source>
        <translation>%1の不等号をたどりましょう。</translation>
    </message>
    <message>
        <source>Each sign points at the smaller digit, so the digits rise in that order.</source>
        <translation>不等号のとがった側が小さい数字なので、この順に大きくなります。</translation>
    </message>
    <message>
        <source>Its digits rise from the bulb to the tip.</source>
        <translation>数字は、丸い部分から先端へ向かって大きくなります。</translation>
    </message>
    <message>
        <source>Start at %1, and give each cell the smallest digit it can have above the one before: %2. No cell can be lower than that.</source>
        <translation>%1から順に、前のマスより大きい最小の数字を当てはめると、%2です。どのマスにも、この並びの数字より小さい数字は入りません。</translation>
    </message>
    <message>
        <source>Start at %1, and give each cell the largest digit it can have below the one before: %2. No cell can be higher than that.</source>
        <translation>%1から順に、前のマスより小さい最大の数字を当てはめると、%2です。どのマスにも、この並びの数字より大きい数字は入りません。</translation>
    </message>
    <message>
        <source>The digits along the arrow make at least %2, so the number in %1 is no less.</source>
        <translation>矢印の上の合計は最小でも%2なので、%1の数はそれ以上です。</translation>
    </message>
    <message>
        <source>The digits along the arrow make at most %2, so the number in %1 is no more.</source>
        <translation>矢印の上の合計は最大でも%2なので、%1の数はそれ以下です。</translation>
    </message>
    <message>
        <source>The total is at least %1, and the rest of the arrow gives at most %2. So there can be nothing under %4 in %3.</source>
        <translation>合計は最小でも%1で、矢印のほかのマスは最大でも%2です。%3に、%4より小さい数字は入りません。</translation>
    </message>
    <message>
        <source>The total is at most %1, and the rest of the arrow takes at least %2. So there can be nothing over %4 in %3.</source>
        <translation>合計は最大でも%1で、矢印のほかのマスは最小でも%2です。%3に、%4より大きい数字は入りません。</translation>
    </message>
    <message>
        <source>The digits on its two sides differ by %1.</source>
        <translation>両側の数字の差は%1です。</translation>
    </message>
    <message>
        <source>One of the digits on its two sides is double the other.</source>
        <translation>両側の数字は、一方が他方の2倍です。</translation>
    </message>
    <message>
        <source>One of the digits on its two sides is %1 times the other.</source>
        <translation>両側の数字は、一方が他方の%1倍です。</translation>
    </message>
    <message>
        <source>The digits on its two sides add up to %1.</source>
        <translation>両側の数字の合計は%1です。</translation>
    </message>
    <message>
        <source>%1 are next to each other on it, so they differ by %2 or more.</source>
        <translation>%1はラインの上で隣どうしなので、差は%2以上です。</translation>
    </message>
    <message>
        <source>It reads the same from both ends. %1 are equally far from the ends, so they hold the same digit.</source>
        <translation>どちらの端から読んでも同じです。%1は両端から数えて同じ位置にあるので、同じ数字が入ります。</translation>
    </message>
    <message>
        <source>%1 is %2, so %3 must be %4.</source>
        <translation>%1は%2なので、%3には%4しか入りません。</translation>
    </message>
    <message>
        <source>%1 can only be %2, so %3 must be %4.</source>
        <translation>%1の候補は%2なので、%3には%4しか入りません。</translation>
    </message>
    <message>
        <source>Whatever %1 holds, only %3 can go with it in %2.</source>
        <translation>%1が何であっても、%2には%3しか入りません。</translation>
    </message>
    <message>
        <source>No dot lies between %1 and %2. Every pair that differs by 1 has a dot, so these do not differ by 1.</source>
        <translation>%1と、隣の%2との間に丸はありません。差が1の所には必ず丸があるので、ここの差は1ではありません。</translation>
    </message>
    <message>
        <source>No dot lies between %1 and %2. Every digit beside its double has a dot, so neither is double the other.</source>
        <translation>%1と、隣の%2との間に丸はありません。2倍の所には必ず丸があるので、ここは2倍の関係ではありません。</translation>
    </message>
    <message>
        <source>No dot lies between %1 and %2. Every possible dot is drawn, so they do not differ by 1, and neither is double the other.</source>
        <translation>%1と、隣の%2との間に丸はありません。付けられる丸はすべて付いているので、ここは差が1でも、2倍の関係でもありません。</translation>
    </message>
    <message>
        <source>No X or V lies between %1 and %2. Every possible one is drawn, so they add up to neither 10 nor 5.</source>
        <translation>%1と、隣の%2との間にXもVもありません。付けられる印はすべて付いているので、ここの合計は10でも5でもありません。</translation>
    </message>
    <message>
        <source>Using these clues takes more than that level allows. Their easiest level is %1.</source>
        <translation>この種類の印を使うには、そのレベルの解き方では足りません。いちばんやさしいレベルは%1です。</translation>
    </message>
    <message>
        <source>There is no room for %1.</source>
        <translation>これらの空きマスには、%1は入りません。</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <extracomment>A run of digits: its first, its last.</extracomment>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>No order of %1 fits the candidates.</source>
        <translation>%1は、どう並べても候補に合いません。</translation>
    </message>
    <message>
        <source>Try the candidates of %1, in that order. Nothing fits but %2.</source>
        <translation>%1に入る数字の組（この順）は、%2だけです。</translation>
    </message>
    <message>
        <source>If %1 were %2, the candidates of the other cells could not complete a run with it.</source>
        <translation>%1が%2なら、ほかのマスの候補では連番を作れません。</translation>
    </message>
    <message>
        <source>That %1 is in %2.</source>
        <translation>その%1は、%2に入ります。</translation>
    </message>
    <message>
        <source>That leaves only %1, on the inside, to make up the rest: %2.</source>
        <translation>まだ数えていないのは、内側の%1だけです。残りの%2が、ここに入ります。</translation>
    </message>
    <message>
        <source>That covers the whole inside, and also %1 on the outside. The outside must hold the excess: %2.</source>
        <translation>内側のマスはすべて数えましたが、外側の%1も含まれています。超えた分の%2が、外側に入ります。</translation>
    </message>
    <message>
        <source>Two cells of one %9 need different digits.</source>
        <translation>同じ%9のマスには、別々の数字が入ります。</translation>
    </message>
    <message>
        <source>Cells that share a side never differ by 1, and %1 shares one with %2.</source>
        <translation>上下左右の隣どうしは、差が1になりません。%1は、%2と隣り合っています。</translation>
    </message>
    <message>
        <source>%1 is %2, so there can be no %3 next to it there.</source>
        <translation>%1は%2なので、その隣に%3は入りません。</translation>
    </message>
    <message>
        <source>If %1 is %2, there can be no %3 next to it there.</source>
        <translation>%1が%2なら、その隣に%3は入りません。</translation>
    </message>
    <message>
        <source>Neighbours never hold the same digit either, so every case rules out %1.</source>
        <translation>隣どうしに同じ数字も入らないので、どの場合も%1は入りません。</translation>
    </message>
    <message>
        <source>Scanning for a digit&apos;s only place</source>
        <translation>数字の入る場所を探すだけ</translation>
    </message>
    <message>
        <source>Also cells with one digit left</source>
        <translation>候補が1つだけのマスも探す</translation>
    </message>
    <message>
        <source>Pencil marks, pointing and pairs</source>
        <translation>メモ、ポインティング、二国同盟</translation>
    </message>
    <message>
        <source>Triples, quads and fish</source>
        <translation>三国同盟、四国同盟、フィッシュ</translation>
    </message>
    <message>
        <source>Wings, short chains and rectangles</source>
        <translation>ウイング、短いチェーン、レクタングル</translation>
    </message>
    <message>
        <source>Long chains and almost locked sets</source>
        <translation>長いチェーンとALS</translation>
    </message>
    <message>
        <source>Forcing chains and nets</source>
        <translation>フォーシングチェーンとネット</translation>
    </message>
    <message>
        <source>Link %1 has to be strong, but %2 and %3 are not the only two candidates of a cell, or the only places of a digit in a house.</source>
        <translation>%1本目は強リンクでなければなりません。しかし%2と%3は、1つのマスに残る2つの候補でも、行・列・ブロックでその数字が入る2つだけの場所でもありません。</translation>
    </message>
    <message>
        <source>Link %1 has to be weak, but %2 and %3 do not rule each other out.</source>
        <translation>%1本目は弱リンクでなければなりません。しかし%2と%3は、両方とも入ることができます。</translation>
    </message>
    <message>
        <source>Go on with the chain. It starts and ends with a strong link, and has at least two of them.</source>
        <translation>チェーンを続けてください。最初と最後は強リンクで、強リンクは2本以上必要です。</translation>
    </message>
    <message>
        <source>Your chain holds, and so do its removals. But it is of another kind than this exercise asks for.</source>
        <translation>チェーンも、消す候補も正しいです。ただし、この練習で探すものとは種類が違います。</translation>
    </message>
    <message>
        <source>That rules out %2, where there is no %1.</source>
        <translation>%1を含まない%2は使えません。</translation>
    </message>
    <message>
        <source>If %1 were %2, then %4 would have to be %3, which is not among its candidates.</source>
        <translation>%1が%2なら、%4は%3になるはずですが、その候補はありません。</translation>
    </message>
    <message>
        <source>So it has to include %1.</source>
        <translation>つまり、%1を必ず使います。</translation>
    </message>
    <message>
        <source>That leaves out %1 on the inside, and counts %2 on the outside too. So the inside (%1) minus the outside (%2) is %3.</source>
        <translation>内側の%1は数えておらず、外側の%2は余分に数えています。ですから、%1から%2を引いた差は、%3です。</translation>
    </message>
    <message>
        <source>That leaves out %1 on the inside, and counts %2 on the outside too. So the outside (%2) minus the inside (%1) is %3.</source>
        <translation>内側の%1は数えておらず、外側の%2は余分に数えています。ですから、%2から%1を引いた差は、%3です。</translation>
    </message>
    <message>
        <source>Unique Loop</source>
        <translation>ユニークループ</translation>
    </message>
    <message>
        <source>BUG+n</source>
        <translation>BUG+n</translation>
    </message>
    <message>
        <source>Aligned Pair Exclusion</source>
        <translation>アラインドペア除外</translation>
    </message>
    <message>
        <source>Multi-Sector Locked Set</source>
        <translation>マルチセクター・ロックトセット</translation>
    </message>
    <message>
        <source>Junior Exocet</source>
        <translation>ジュニア・エグゾセ</translation>
    </message>
    <message>
        <source>base</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Take %1 and %2 as a pair. The cells %3 see both, and have only two candidates each. The pair must not take both candidates of any of them.</source>
        <translation>%1と%2をペアとして考えます。%3は、この両方から見えていて、候補が2つずつしかありません。その2つを、ペアが両方とも使うことはできません。</translation>
    </message>
    <message>
        <source>Suppose that %1 were %2. Its partner %3 has to be %4, so try each.</source>
        <translation>%1が%2だとしましょう。相手の%3に入るのは%4なので、1つずつ試します。</translation>
    </message>
    <message>
        <source>%1 cannot be %2 as well, since the two cells see each other.</source>
        <translation>2マスは互いに見えているので、%1にも%2を入れることはできません。</translation>
    </message>
    <message>
        <source>If %1 were %2, nothing would be left for %3, which has only %4.</source>
        <translation>%1が%2なら、候補が%4だけの%3に、入る数字がなくなります。</translation>
    </message>
    <message>
        <source>No digit of %1 goes with %3 in %2.</source>
        <translation>%2が%3だと、%1にはどの数字も入れられません。</translation>
    </message>
    <message>
        <source>Look at the %1 cells where %2 cross %3. All of them are empty.</source>
        <translation>%2と、%3が交わる%1マスに注目しましょう。すべて空きマスです。</translation>
    </message>
    <message>
        <source>Count how many of them each digit could fill. It can be in a row, a column or a box only once.</source>
        <translation>それぞれの数字が、このうち何マスまで埋められるかを数えます。同じ数字は、1つの行・列・ブロックに1回しか入りません。</translation>
    </message>
    <message>
        <source>Among them, %1 fits only in %2, so it fills at most %3.</source>
        <translation>この中で%1が入るのは%2だけなので、埋められるのは%3マスまでです。</translation>
    </message>
    <message>
        <source>Together they fill at most %1 cells, and all %2 need a digit. So none can be spared: in each row, column or box named for it, a digit must go in one of these cells.</source>
        <translation>合わせて%1マスまでで、埋めるマスもちょうど%2マスです。1つも余らないので、どの数字も、いま挙げた行・列・ブロックでは、これらのマスのどれかに入ります。</translation>
    </message>
    <message>
        <source>Call %1 the base. It holds two different digits out of %2.</source>
        <translation>%1をベースと呼びます。ベースには、%2のうち、異なる2つの数字が入ります。</translation>
    </message>
    <message>
        <source>Call %2 the band. It is crossed by %1, the cross-lines, which need each digit three times in all. Their cells %3 are the targets.</source>
        <translation>%2をバンドと呼びます。バンドを横切る%1がクロスラインで、3本合わせると、どの数字も3回ずつ入ります。その上にある%3がターゲットです。</translation>
    </message>
    <message>
        <source>Outside the band, the cross-lines can have %1 only in %2: twice at most.</source>
        <translation>バンドの外で、クロスラインに%1が入る場所は%2にしかないので、多くても2回です。</translation>
    </message>
    <message>
        <source>Outside the band, the cross-lines cannot have %1 at all.</source>
        <translation>バンドの外では、クロスラインに%1は入りません。</translation>
    </message>
    <message>
        <source>So each of %1 is in a cross-line inside the band at least once.</source>
        <translation>ですから、%1はどれも、バンドの中でクロスラインに少なくとも1回入ります。</translation>
    </message>
    <message>
        <source>A digit that is in the base cannot be there in %1 or in the base’s box, and %2 can hold none of these digits. That leaves only the targets.</source>
        <translation>ベースに入った数字は、%1やベースのブロックにはもう入らず、%2にも入りません。残るのはターゲットだけです。</translation>
    </message>
    <message>
        <source>So the two digits of the base are in the two targets, one in each, and leave no room there for any other.</source>
        <translation>つまり、ベースの2つの数字が、2つのターゲットに1つずつ入ります。ターゲットに、ほかの数字は入りません。</translation>
    </message>
    <message>
        <source>No target can take %1, so the base cannot either.</source>
        <translation>%1はどちらのターゲットにも入らないので、ベースにも入りません。</translation>
    </message>
    <message>
        <source>These %1 cells make a loop: each %8 has two of them or none, and none is a given. Imagine that %3 ended up as %2, and %5 as %4.</source>
        <translation>この%1マスはループになっています。どの%8にも2マスずつあるか1マスもなく、初期数字もありません。%3に%2が、%5に%4が入ったとしましょう。</translation>
    </message>
    <message>
        <source>Then %1 could be swapped all round the loop, and every %8 would still be right: two solutions. A proper puzzle has only one, so some cell of the loop must hold a digit other than %1.</source>
        <translation>すると、ループ全体で%1を入れ替えても、どの%8も正しいままなので、答えが2つになってしまいます。正しい問題の答えは1つですから、ループのどこかに%1以外の数字が入ります。</translation>
    </message>
    <message>
        <source>The loop offers nothing else but %1, so an extra candidate must be true.</source>
        <translation>ループにあるほかの候補は%1だけです。この別候補のどれかが、必ず正解です。</translation>
    </message>
    <message>
        <source>Every other empty cell has just two candidates.</source>
        <translation>ほかの空きマスは、どれも候補が2つだけです。</translation>
    </message>
    <message>
        <source>Suppose that %1 were all false. Then every cell would have two candidates, and every missing digit two places in each %8. Such a grid is called a BUG (bivalue universal grave), and these extra candidates are the “+%2”.</source>
        <translation>%1が、どれも正解でないとしましょう。すると、どのマスも候補が2つになり、どの%8でも、足りない数字の場所が2つずつになります。この形を BUG と呼び、これらの別候補が「+%2」にあたります。</translation>
    </message>
    <message>
        <source>So without the extra candidates the grid has either no solution or at least two. A proper puzzle has exactly one, so at least one of them is true.</source>
        <translation>つまり、別候補がなければ、答えはないか、2つ以上あるかのどちらかです。正しい問題の答えはちょうど1つなので、別候補の少なくとも1つは正解です。</translation>
    </message>
    <message>
        <source>That means that %1 is %2.</source>
        <translation>つまり、%1には%2が入ります。</translation>
    </message>
    <message>
        <source>Whichever is true rules out %1: it fills that cell, or puts the same digit in a cell that sees it.</source>
        <translation>どれが正解でも、%1は入りません。そのマスが埋まるか、そこから見えるマスに同じ数字が入るからです。</translation>
    </message>
    <message>
        <source>At least one of %1 is %2. We do not know which, so count them as one “cell” with those candidates.</source>
        <translation>%1の少なくとも1マスに、%2が入ります。どのマスかは分からないので、まとめて、その候補を持つ1つの「マス」と数えます。</translation>
    </message>
    <message>
        <source>In %2, the digit %1 fits only in %3, so one of the two takes it.</source>
        <translation>%2で%1が入るのは%3だけなので、どちらかは%1です。</translation>
    </message>
    <message>
        <source>Only the other is left to take an extra candidate. So each of the two holds %1 or an extra candidate, and nothing else.</source>
        <translation>別候補は、もう一方のマスに入るしかありません。つまり、この2マスに入るのは、%1か別候補だけです。</translation>
    </message>
    <message>
        <source>Any other candidate can be erased.</source>
        <translation>ここに出てこない候補は消せます。</translation>
    </message>
</context>
<context>
    <name>tokisuji::AnalysisPanel</name>
    <message>
        <source>Solution</source>
        <translation>解き筋</translation>
    </message>
    <message>
        <source>Steps now</source>
        <translation>今使える手</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>手筋の設定</translation>
    </message>
</context>
<context>
    <name>tokisuji::Banner</name>
    <message>
        <source>Close the message</source>
        <translation>メッセージを閉じる</translation>
    </message>
</context>
<context>
    <name>tokisuji::BoardView</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
</context>
<context>
    <name>tokisuji::CardView</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Read the lesson</source>
        <translation>レッスンを読む</translation>
    </message>
</context>
<context>
    <name>tokisuji::ClueTools</name>
    <message>
        <source>&amp;All dots are given</source>
        <translation>丸はすべて示されている(&amp;A)</translation>
    </message>
    <message>
        <source>All X and &amp;V are given</source>
        <translation>XとVはすべて示されている(&amp;V)</translation>
    </message>
    <message>
        <source>Kind of line</source>
        <translation>ラインの種類</translation>
    </message>
    <message>
        <source>Then neighbours with no dot between them could not have one.</source>
        <translation>丸のない隣り合うマスは、丸の条件を満たしません。</translation>
    </message>
    <message>
        <source>Then neighbours with no X or V add up to neither 10 nor 5.</source>
        <translation>XもVもない隣り合うマスの合計は、10にも5にもなりません。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Drag or press Shift+arrows to draw a cage, then type its sum. Space goes to the next free cell. A right-click frees one cell, and Delete the whole cage.</source>
        <translation>ドラッグかShift+矢印キーでケージを描き、続けて合計を入力します。Spaceで次の空きマスへ移ります。右クリックで1マスを、Deleteでケージ全体を外します。</translation>
    </message>
    <message>
        <source>Click between two cells, or press Shift+arrow, until the right sign shows there. Delete takes off a cell&apos;s signs.</source>
        <translation>目的の記号になるまで、マスの間をクリックするかShift+矢印キーを押します。Deleteでそのマスの記号を消します。</translation>
    </message>
    <message>
        <source>Drag along a line, starting at its bulb if it has one. Or press Space in each of its cells, and twice in the last. Delete or a right-click takes a line off.</source>
        <translation>ラインに沿ってドラッグします。温度計は丸い部分から、矢印は丸から始めます。各マスでSpaceを押し、最後のマスで2回押しても描けます。Deleteか右クリックでラインを消します。</translation>
    </message>
</context>
<context>
    <name>tokisuji::CollectionsPage</name>
    <message>
        <source>Rated %1 or more</source>
        <translation>難易度 %1 以上</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>答えが複数</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>答えがありません</translation>
    </message>
    <message>
        <source>Too slow to rate</source>
        <translation>時間内に判定できず</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>完成 %1</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>途中</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>第%1問</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>取り込む(&amp;I)…</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>問題集</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>番号順</translation>
    </message>
    <message>
        <source>Easiest first</source>
        <translation>易しい順</translation>
    </message>
    <message>
        <source>Hardest first</source>
        <translation>難しい順</translation>
    </message>
    <message>
        <source>Up to %1 puzzles can be sorted.</source>
        <translation>並べ替えは%1問までです。</translation>
    </message>
    <message>
        <source>Previous puzzle</source>
        <translation>前の問題</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Sor&amp;t:</source>
        <translation>並び順(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Go to number:</source>
        <translation>番号へ移動(&amp;G):</translation>
    </message>
    <message>
        <source>%1 (%2 puzzles)</source>
        <translation>%1（%2問）</translation>
    </message>
    <message>
        <source>Import a file of many puzzles to play through them here.</source>
        <translation>問題がたくさん入ったファイルを取り込むと、ここから順に解けます。</translation>
    </message>
    <message>
        <source>Rating the puzzles…</source>
        <translation>難易度を調べています…</translation>
    </message>
</context>
<context>
    <name>tokisuji::Keypad</name>
    <message>
        <source>Digit</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>隅メモ</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Space switches to the next mode.</source>
        <translation>スペースキーで次のモードに切り替わります。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>色 %1</translation>
    </message>
    <message>
        <source>%1 (%2 left)</source>
        <translation>%1（残り%2個）</translation>
    </message>
    <message>
        <source>L</source>
        <translation>左</translation>
    </message>
    <message>
        <source>R</source>
        <translation>右</translation>
    </message>
</context>
<context>
    <name>tokisuji::KindButton</name>
    <message>
        <source>Size and kind</source>
        <translation>大きさと種類</translation>
    </message>
    <message>
        <source>Classic 9×9</source>
        <translation>ふつうの9×9</translation>
    </message>
    <message>
        <source>Grid: %1…</source>
        <translation>盤面：%1…</translation>
    </message>
</context>
<context>
    <name>tokisuji::KindPicker</name>
    <message>
        <source>&amp;Size:</source>
        <translation>大きさ(&amp;S):</translation>
    </message>
    <message>
        <source>Clues drawn on the grid</source>
        <translation>盤面に描かれる手がかり</translation>
    </message>
    <message>
        <source>Extra rules</source>
        <translation>追加のルール</translation>
    </message>
    <message>
        <source>Point at a kind to read its rule. Kinds can be mixed.</source>
        <translation>種類をポイントするとルールを表示します。複数の種類を組み合わせることもできます。</translation>
    </message>
</context>
<context>
    <name>tokisuji::LearnDialog</name>
    <message>
        <source>Step through the example (H)</source>
        <translation>例題を順に見る (H)</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>手筋</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例題</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>仕上げ</translation>
    </message>
</context>
<context>
    <name>tokisuji::LessonList</name>
    <message>
        <source>Suggested practice</source>
        <translation>おすすめの練習</translation>
    </message>
    <message>
        <source>Test yourself</source>
        <translation>力試し</translation>
    </message>
    <message>
        <source>Placement: skip what you know</source>
        <translation>実力チェック（知っている章を飛ばす）</translation>
    </message>
    <message>
        <source>Mixed round</source>
        <translation>総合練習</translation>
    </message>
    <message>
        <source>Beyond the course</source>
        <translation>コースの先へ</translation>
    </message>
    <message>
        <source>%1 (skipped)</source>
        <translation>%1（飛ばした章）</translation>
    </message>
    <message>
        <source>%1 (begun)</source>
        <translation>%1（途中）</translation>
    </message>
</context>
<context>
    <name>tokisuji::LibraryBackups</name>
    <message>
        <source>Tokisuji libraries (*.sqlite)</source>
        <translation>Tokisuji のライブラリ (*.sqlite)</translation>
    </message>
    <message>
        <source>Back up the library</source>
        <translation>ライブラリのバックアップ</translation>
    </message>
    <message>
        <source>The library was not backed up. %1</source>
        <translation>ライブラリをバックアップできませんでした。%1</translation>
    </message>
    <message>
        <source>The library is backed up as %1.</source>
        <translation>ライブラリを %1 にバックアップしました。</translation>
    </message>
    <message>
        <source>The latest moves of this game are not in it.</source>
        <translation>このゲームの最近の手は含まれていません。</translation>
    </message>
    <message>
        <source>Restore the library</source>
        <translation>ライブラリの復元</translation>
    </message>
    <message>
        <source>Replace all your games, collections and statistics with those in %1? A backup of the present ones will be kept.</source>
        <translation>ゲーム、問題集、成績のすべてを %1 の内容に置き換えますか？今の内容はバックアップとして残します。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>The library is restored. What it held before is kept as %1.</source>
        <translation>ライブラリを復元しました。復元前の内容は %1 として残してあります。</translation>
    </message>
    <message>
        <source>The library was not restored. %1</source>
        <translation>ライブラリを復元できませんでした。%1</translation>
    </message>
</context>
<context>
    <name>tokisuji::LibraryDialog</name>
    <message>
        <source>Daily %1</source>
        <translation>日替わり %1</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>&amp;Unfinished</source>
        <translation>途中のゲーム(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Finished</source>
        <translation>解いたゲーム(&amp;F)</translation>
    </message>
    <message>
        <source>C&amp;ollections</source>
        <translation>問題集(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>成績(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>解く(&amp;P)</translation>
    </message>
    <message>
        <source>No unfinished games.</source>
        <translation>途中のゲームはありません。</translation>
    </message>
    <message>
        <source>Games that you solve will be kept here.</source>
        <translation>解き終えたゲームは、ここに残ります。</translation>
    </message>
    <message>
        <source>&amp;Delete collection…</source>
        <translation>問題集を削除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Delete game…</source>
        <translation>ゲームを削除(&amp;D)…</translation>
    </message>
    <message>
        <source>Delete this game for good? It will leave the statistics too.</source>
        <translation>このゲームを完全に削除しますか？成績からも除かれます。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete this collection? Your games from it will stay.</source>
        <translation>この問題集を削除しますか？解いたゲームと途中のゲームは残ります。</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>振り返る(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>tokisuji::MainWindow</name>
    <message>
        <source>The last game could not be resumed. %1</source>
        <translation>前回のゲームを再開できませんでした。%1</translation>
    </message>
    <message>
        <source>Tokisuji</source>
        <translation>Tokisuji（解き筋）</translation>
    </message>
    <message>
        <source>Your games are not being saved. %1 You can play on, and keep this game with Game &gt; Save as.</source>
        <translation>ゲームを保存できていません。%1このまま続けられます。今のゲームは「ゲーム」メニューの「名前を付けて保存」で残せます。</translation>
    </message>
</context>
<context>
    <name>tokisuji::NewGameDialog</name>
    <message>
        <source>&amp;Play</source>
        <translation>解く(&amp;P)</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>レベル(&amp;L):</translation>
    </message>
    <message>
        <source>The hardest level of this grid is %1.</source>
        <translation>この盤面でいちばん難しいレベルは「%1」です。</translation>
    </message>
    <message>
        <source>The easiest level of this grid is %1.</source>
        <translation>この盤面でいちばん易しいレベルは「%1」です。</translation>
    </message>
</context>
<context>
    <name>tokisuji::OptionList</name>
    <message>
        <source>Steps found so far: %1</source>
        <translation>ここまでに見つけた手：%1個</translation>
    </message>
    <message>
        <source>Digits that follow by singles: %1</source>
        <translation>シングルで続けて決まる数字：%1個</translation>
    </message>
    <message>
        <source>Singles then finish the puzzle.</source>
        <translation>あとはシングルだけで解けます。</translation>
    </message>
    <message>
        <source>Basic techniques then finish the puzzle.</source>
        <translation>あとは基本の手筋だけで解けます。</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>長さ%1</translation>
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
    <name>tokisuji::PathList</name>
    <message>
        <source>The walkthrough goes this way:</source>
        <translation>表示中の解き方の手順：</translation>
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
    <name>tokisuji::PictureView</name>
    <message>
        <source>The picture, straightened</source>
        <translation>ゆがみを直した画像</translation>
    </message>
</context>
<context>
    <name>tokisuji::PlayArea</name>
    <message>
        <source>Click or press P to resume</source>
        <translation>クリックするか P を押すと再開します</translation>
    </message>
</context>
<context>
    <name>tokisuji::PracticeTools</name>
    <message>
        <source>Pattern cells</source>
        <translation>形をつくるマス</translation>
    </message>
    <message>
        <source>Candidates to erase</source>
        <translation>消せる候補</translation>
    </message>
    <message>
        <source>Highlight (Alt and a digit):</source>
        <translation>強調する数字（Alt と数字キー）：</translation>
    </message>
    <message>
        <source>Two marks</source>
        <translation>候補2つ</translation>
    </message>
    <message>
        <source>Highlight cells with two marks (Alt+0)</source>
        <translation>候補が2つのマスを強調する (Alt+0)</translation>
    </message>
    <message>
        <source>Links of the chain</source>
        <translation>チェーンのリンク</translation>
    </message>
</context>
<context>
    <name>tokisuji::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>レター</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>PDF に保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>タイトル(&amp;T):</translation>
    </message>
    <message>
        <source>Pape&amp;r:</source>
        <translation>用紙(&amp;R):</translation>
    </message>
    <message>
        <source>Puzzles on a pa&amp;ge:</source>
        <translation>1ページの問題数(&amp;G):</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDF に保存</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF ファイル (*.pdf)</translation>
    </message>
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
    <message>
        <source>At the back</source>
        <translation>巻末に付ける</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>In the recipe&apos;s next issue</source>
        <translation>レシピの次の号に載せる</translation>
    </message>
    <message>
        <source>&amp;Answers:</source>
        <translation>答え(&amp;A):</translation>
    </message>
    <message>
        <source>Only a recipe has a next issue. Keep this as one, or put the answers elsewhere.</source>
        <translation>次の号があるのはレシピだけです。レシピとして保存するか、答えの場所を変えてください。</translation>
    </message>
    <message>
        <source>“%1” does not take %2 paper. Lay the pages out for %3 instead?</source>
        <translation>「%1」では %2 の用紙を使えません。代わりに %3 に合わせて印刷しますか？</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>印刷(&amp;P)</translation>
    </message>
    <message>
        <source>The pages cannot be laid out on %1 paper. Each must be upright, with at least 70 × 100 mm inside its margins.</source>
        <translation>%1 の用紙にはページを割り付けられません。各ページは縦長で、余白の内側に 70 × 100 mm 以上が必要です。</translation>
    </message>
    <message>
        <source>%1 exists. Replace it with the answer key?</source>
        <translation>%1 はすでにあります。別冊の答えで置き換えますか？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>The answer key is %1.</source>
        <translation>別冊の答えは %1 です。</translation>
    </message>
    <message>
        <source>In a separate answer key</source>
        <translation>別冊にする</translation>
    </message>
</context>
<context>
    <name>tokisuji::ProgressDialog</name>
    <message>
        <source>%1 Mastered</source>
        <translation>%1 習得</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>明日</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>今すぐ</translation>
    </message>
    <message>
        <source>In %1 days</source>
        <translation>%1日後</translation>
    </message>
    <message>
        <source>Chapters done or skipped: %1 of %2</source>
        <translation>終えた章と飛ばした章：%1（全%2章）</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>練習する(&amp;P)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>上達の記録</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>手筋</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>習得度</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>一発正解</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2問中%1問</translation>
    </message>
    <message>
        <source>All techniques</source>
        <translation>すべての手筋</translation>
    </message>
    <message>
        <source>%1 mastered</source>
        <translation>習得済み %1</translation>
    </message>
    <message>
        <source>Hints in games</source>
        <translation>ゲーム中のヒント</translation>
    </message>
    <message>
        <source>Next practice</source>
        <translation>次の復習</translation>
    </message>
    <message>
        <source>A day with a right answer, without help, earns one dot, and a day with a miss loses one. Three dots are mastery. After that, a technique comes back less and less often.</source>
        <translation>ヒントなしで正解した日は丸が1つ増え、間違えた日は1つ減ります。丸が3つそろうと習得済みになり、復習の間隔がだんだん長くなります。</translation>
    </message>
</context>
<context>
    <name>tokisuji::ProgressPlot</name>
    <message>
        <source>Answers over time</source>
        <translation>解答の推移</translation>
    </message>
    <message>
        <source>Right, unaided</source>
        <translation>自力で正解</translation>
    </message>
    <message>
        <source>Right after a nudge</source>
        <translation>ヒントを見て正解</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>不正解</translation>
    </message>
    <message>
        <source>Your answers in practice will show here.</source>
        <translation>練習の結果がここに表示されます。</translation>
    </message>
    <message>
        <source>Answers each day</source>
        <translation>1日ごとの解答数</translation>
    </message>
    <message>
        <source>Answers in %1 days</source>
        <translation>%1日ごとの解答数</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
</context>
<context>
    <name>tokisuji::RecipeBar</name>
    <message>
        <source>Re&amp;cipe:</source>
        <translation>レシピ(&amp;C):</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>&amp;Keep as a recipe…</source>
        <translation>レシピとして保存(&amp;K)…</translation>
    </message>
    <message>
        <source>A recipe makes new puzzles each time. Add some new puzzles or a worksheet first.</source>
        <translation>レシピは毎回新しい問題を作ります。先に、新しい問題か練習プリントを追加してください。</translation>
    </message>
    <message>
        <source>The recipe&apos;s name:</source>
        <translation>レシピの名前:</translation>
    </message>
    <message>
        <source>Only the sections of new puzzles and the worksheets are kept.</source>
        <translation>保存されるのは、新しい問題と練習プリントの指定だけです。</translation>
    </message>
    <message>
        <source>Keep as a recipe</source>
        <translation>レシピとして保存</translation>
    </message>
    <message>
        <source>There is a recipe “%1” already. Replace its sections and choices?</source>
        <translation>レシピ「%1」はすでにあります。問題の構成と設定を置き換えますか？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>Delete the recipe “%1”? It then forgets which puzzles it has printed, and any answers that wait for its next issue.</source>
        <translation>レシピ「%1」を削除しますか？ 印刷した問題の記録と、次の号に載せる予定の答えもなくなります。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Contin&amp;ue the puzzle numbers</source>
        <translation>前の号から番号を続ける(&amp;U)</translation>
    </message>
    <message>
        <source>A recipe makes this booklet again with new puzzles.
Next time, choose Game &gt; Print a new issue.</source>
        <translation>レシピにしておくと、同じ構成の冊子を新しい問題で作れます。
次回は［ゲーム］の［次の号を印刷］を選んでください。</translation>
    </message>
</context>
<context>
    <name>tokisuji::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Moments of the game</source>
        <translation>ゲームの場面</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>今回のゲーム</translation>
    </message>
    <message>
        <source>One thing to practise</source>
        <translation>おすすめの練習</translation>
    </message>
</context>
<context>
    <name>tokisuji::ScanDialog</name>
    <message>
        <source>&amp;Given</source>
        <translation>初期数字(&amp;G)</translation>
    </message>
    <message>
        <source>It is &amp;right</source>
        <translation>合っている(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>始める(&amp;P)</translation>
    </message>
    <message>
        <source>Check the puzzle</source>
        <translation>問題の確認</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>%2問中%1問目</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1（%2ページ）</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空欄</translation>
    </message>
    <message>
        <source>Take &amp;all as a collection</source>
        <translation>すべて問題集にする(&amp;A)</translation>
    </message>
    <message>
        <source>Puzzles with cells that you have not checked: %1. They may have been misread.</source>
        <translation>未確認のマスがある問題が%1問あります。読み間違えているかもしれません。</translation>
    </message>
    <message>
        <source>&amp;Take them anyway</source>
        <translation>このまま取り込む(&amp;T)</translation>
    </message>
    <message>
        <source>This puzzle comes from a QR code, so it is exact.</source>
        <translation>この問題は QR コードから読み取ったので、確認は要りません。</translation>
    </message>
    <message>
        <source>The picture may have been misread, or the puzzle may have other rules.</source>
        <translation>画像を読み間違えたか、別のルールがある問題かもしれません。</translation>
    </message>
    <message>
        <source>Compare the two. To correct a cell, select it and type its digit.</source>
        <translation>左右を見比べてください。直すには、マスを選んで数字を入力します。</translation>
    </message>
    <message>
        <source>Compare each yellow cell with the picture. Type its digit if it is wrong, and press Enter for the next.</source>
        <translation>黄色のマスを画像と見比べてください。違っていれば数字を入力し、Enter で次へ進みます。</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>準備ができました</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>答えがありません</translation>
    </message>
    <message>
        <source>Cells to check: %1</source>
        <translation>確認するマス：%1個</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>画像を読み取っています…</translation>
    </message>
    <message>
        <source>The yellow cells have not been checked. They may have been misread.</source>
        <translation>黄色のマスをまだ確認していません。読み間違えているかもしれません。</translation>
    </message>
    <message>
        <source>&amp;Play anyway</source>
        <translation>このまま始める(&amp;P)</translation>
    </message>
    <message>
        <source>%1 was hard to read, so this is a guess from the rest of the puzzle.</source>
        <translation>%1は読み取りにくかったため、ほかのマスから推測しました。</translation>
    </message>
    <message>
        <source>%1 was read as print, not handwriting. If you wrote it, press Space.</source>
        <translation>%1は印刷された数字として読みました。自分で書いた数字なら、Space を押してください。</translation>
    </message>
    <message>
        <source>Bold digits are the puzzle&apos;s own, and the others are yours; Space switches them. Small notes may be missed or misread with no warning; Ctrl+digit corrects one.</source>
        <translation>太字は初期数字（最初から印刷された数字）、細字は書き込んだ数字で、Space で切り替えられます。小さなメモは、警告なしに読み落としたり読み間違えたりすることがあります。Ctrl+数字で直せます。</translation>
    </message>
    <message>
        <source>This grid is already complete, so nothing is left to solve.</source>
        <translation>この盤面はすでに完成しているので、解くところは残っていません。</translation>
    </message>
    <message>
        <source>%1 was read as holding only small notes. If that is right, press Enter. If it has a large digit, type that.</source>
        <translation>%1は、小さなメモだけのマスとして読みました。合っていれば Enter を押し、大きな数字があればそれを入力してください。</translation>
    </message>
    <message>
        <source>You made %1 your own. If it is printed in the picture, select it and press Space again.</source>
        <translation>%1を、書き込んだ数字に切り替えました。画像で印刷された数字なら、そのマスを選んでもう一度 Space を押してください。</translation>
    </message>
</context>
<context>
    <name>tokisuji::SectionList</name>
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
        <translation>その他を追加(&amp;O)</translation>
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
        <source>A worksheet on a technique</source>
        <translation>手筋の練習プリント</translation>
    </message>
    <message>
        <source>New puzzles as last time</source>
        <translation>前回と同じ構成の新しい問題</translation>
    </message>
</context>
<context>
    <name>tokisuji::SelectableLabel</name>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
</context>
<context>
    <name>tokisuji::Settings</name>
    <message>
        <source>Your settings could not be saved, because %1 is read-only or its disk is full. They apply until you quit.</source>
        <translation>%1 が読み取り専用か、ディスクに空きがないため、設定を保存できませんでした。変更は終了するまで有効です。</translation>
    </message>
</context>
<context>
    <name>tokisuji::SieveBar</name>
    <message>
        <source>The order of the steps</source>
        <translation>手の並べ方</translation>
    </message>
    <message>
        <source>By technique</source>
        <translation>手筋順</translation>
    </message>
    <message>
        <source>Shortest first</source>
        <translation>短い順</translation>
    </message>
    <message>
        <source>Most gain first</source>
        <translation>効果の大きい順</translation>
    </message>
    <message>
        <source>By digit</source>
        <translation>数字の順</translation>
    </message>
    <message>
        <source>By cell</source>
        <translation>マスの順</translation>
    </message>
    <message>
        <source>How far a step must advance the puzzle</source>
        <translation>その手でどこまで進むか</translation>
    </message>
    <message>
        <source>Any gain</source>
        <translation>効果：指定なし</translation>
    </message>
    <message>
        <source>Gives a digit</source>
        <translation>数字が決まる</translation>
    </message>
    <message>
        <source>Basics finish (btte)</source>
        <translation>あとは基本手筋だけ</translation>
    </message>
    <message>
        <source>Singles finish (stte)</source>
        <translation>あとはシングルだけ</translation>
    </message>
    <message>
        <source>A digit that the step places or removes</source>
        <translation>その手で入る数字・消える数字</translation>
    </message>
    <message>
        <source>Any digit</source>
        <translation>全数字</translation>
    </message>
    <message>
        <source>A cell that the step changes</source>
        <translation>その手で変わるマス</translation>
    </message>
    <message>
        <source>Any cell</source>
        <translation>全マス</translation>
    </message>
    <message>
        <source>The most cells and links that a step may use</source>
        <translation>その手で使うマスとリンクの数の上限</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>長さ不問</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>%1以下</translation>
    </message>
</context>
<context>
    <name>tokisuji::StatisticsTable</name>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>解いた数</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>タイムの中央値</translation>
    </message>
    <message>
        <source>Hints used</source>
        <translation>ヒントの回数</translation>
    </message>
</context>
<context>
    <name>tokisuji::StepList</name>
    <message>
        <source>Steps</source>
        <translation>手の一覧</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>もう一度探す</translation>
    </message>
    <message>
        <source>There is a mistake on the board. Press C to see it.</source>
        <translation>盤面に間違いがあります。C を押すと確認できます。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探しています…</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>探すのを中止しました。</translation>
    </message>
    <message>
        <source>%1, rated %2
Hardest techniques: %3</source>
        <translation>%1（難易度 %2）
難しい手筋：%3</translation>
    </message>
    <message>
        <source>Steps that apply now: %1</source>
        <translation>今使える手：%1個</translation>
    </message>
</context>
<context>
    <name>tokisuji::SumsView</name>
    <message>
        <source>Combinations of the cage</source>
        <translation>ケージの組み合わせ</translation>
    </message>
</context>
<context>
    <name>tokisuji::TechniqueList</name>
    <message>
        <source>Rely on there being one solution</source>
        <translation>答えが1通りであることを使う</translation>
    </message>
    <message>
        <source>Rectangles and BUG+1 do. Some players would rather they did not.</source>
        <translation>レクタングルと BUG+1 がこれを使います。好まない場合は外してください。</translation>
    </message>
    <message>
        <source>Techniques that hints may use</source>
        <translation>ヒントで使う手筋</translation>
    </message>
</context>
<context>
    <name>tokisuji::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
</context>
<context>
    <name>tokisuji::ToolStrip</name>
    <message>
        <source>Links</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Check chain</source>
        <translation>チェーン検証</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>仮置き</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>自動で埋める</translation>
    </message>
    <message>
        <source>Filter: cells with two marks</source>
        <translation>絞り込み：メモが2つのマス</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>絞り込み：%1</translation>
    </message>
</context>
<context>
    <name>tokisuji::TopBar</name>
    <message>
        <source>Bookmarked</source>
        <translation>しおり</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>日替わり</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>第%1問</translation>
    </message>
    <message>
        <source>Resume (P)</source>
        <translation>再開 (P)</translation>
    </message>
    <message>
        <source>Pause (P)</source>
        <translation>一時停止 (P)</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>コース</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
</context>
<context>
    <name>tokisuji::TypeInDialog</name>
    <message>
        <source>Type in a puzzle</source>
        <translation>問題を入力</translation>
    </message>
    <message>
        <source>Type the digits row by row. 0, Space or a full stop leaves a cell blank, and Backspace goes back.</source>
        <translation>数字を1行目から順に入力してください。空きマスは 0、スペース、ピリオドのどれかで進み、Backspace で戻れます。</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空きマス</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>すべて消す(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>解く(&amp;P)</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>答えがありません</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>答えは1通りです</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>答えが複数</translation>
    </message>
    <message>
        <source>Ready to play.</source>
        <translation>このまま解き始められます。</translation>
    </message>
    <message>
        <source>Keep typing. A puzzle needs at least 17 givens.</source>
        <translation>入力を続けてください。初期数字は少なくとも17個必要です。</translation>
    </message>
    <message>
        <source>&amp;Digits</source>
        <translation>数字(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Regions</source>
        <translation>エリア(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Even, odd</source>
        <translation>偶奇(&amp;E)</translation>
    </message>
    <message>
        <source>Drag to draw a region, or drag out of one to extend it. Or type each cell&apos;s region number, row by row.</source>
        <translation>ドラッグしてエリアを描きます。エリアの中からドラッグすると広がります。各マスのエリアの番号を、1行ずつ打つこともできます。</translation>
    </message>
    <message>
        <source>Click a cell to make it even, odd or plain. Or type 2 for even, 1 for odd and 0 for plain.</source>
        <translation>マスをクリックするたびに、偶数、奇数、印なしと変わります。キーでは、2が偶数、1が奇数、0が印なしです。</translation>
    </message>
    <message>
        <source>From 10 up, type both figures quickly, or a letter from A. A comma ends a 1.</source>
        <translation>10以上は、2けたを続けて打つか、Aからの英字を打ちます。1は、コンマを打つとすぐに確定します。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>調べています…</translation>
    </message>
    <message>
        <source>Not a grid yet</source>
        <translation>盤面が未完成です</translation>
    </message>
    <message>
        <source>Keep typing.</source>
        <translation>続けて入力してください。</translation>
    </message>
    <message>
        <source>Ca&amp;ges</source>
        <translation>ケージ(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Signs</source>
        <translation>記号(&amp;S)</translation>
    </message>
    <message>
        <source>Li&amp;nes</source>
        <translation>ライン(&amp;N)</translation>
    </message>
    <message>
        <source>An impossible clue</source>
        <translation>成り立たない手がかり</translation>
    </message>
</context>
<context>
    <name>tokisuji::WalkthroughBar</name>
    <message>
        <source>Walkthrough: step %1 of %2</source>
        <translation>解き方：%1手目（全%2手）</translation>
    </message>
    <message>
        <source>Previous step beyond singles (Page Up)</source>
        <translation>前の手筋へ戻る (Page Up)</translation>
    </message>
    <message>
        <source>Next step beyond singles (Page Down)</source>
        <translation>次の手筋へ飛ぶ (Page Down)</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>手の一覧</translation>
    </message>
    <message>
        <source>← → by stage, ↑ ↓ by step, Page Up and Down past the singles. Your own game is not touched.</source>
        <translation>← → で説明を、↑ ↓ で1手ずつ、Page Up / Down で手筋ごとに送ります。自分の盤面は変わりません。</translation>
    </message>
    <message>
        <source>%1: erase %2</source>
        <translation>%1：%2を消す</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 singles</source>
        <translation>すぐに決まる%1マスを埋める</translation>
    </message>
    <message>
        <source>[Key] %1</source>
        <extracomment>%1 is a line of the contents, and this marks it as a key step.</extracomment>
        <translation>【決め手】%1</translation>
    </message>
</context>
</TS>
