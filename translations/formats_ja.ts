<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Cli</name>
    <message>
        <source>--shuffle and --canonical cannot be used together.</source>
        <translation>--shuffle と --canonical は同時に使えません。</translation>
    </message>
    <message>
        <source>--seed goes with --shuffle.</source>
        <translation>--seed は --shuffle と一緒に使います。</translation>
    </message>
    <message>
        <source>line, sdk, ss, pm, sukaku, library, opensudoku, csv or tokisuji.</source>
        <translation>line、sdk、ss、pm、sukaku、library、opensudoku、csv、tokisuji のいずれかです。</translation>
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
</context>
<context>
    <name>FormatMenus</name>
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
        <source>Export the puzzle</source>
        <translation>問題を書き出す</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
    <message>
        <source>Export a&amp;s</source>
        <translation>形式を選んで書き出す(&amp;S)</translation>
    </message>
</context>
<context>
    <name>Formats</name>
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
        <source>This is a picture or a PDF. Tokisuji reads only text, so type the puzzle in.</source>
        <translation>これは画像またはPDFです。読み込めるのはテキストだけですので、問題を手で入力してください。</translation>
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
        <source>This link is in SudokuPad&apos;s own format, which Tokisuji does not read. Use the puzzle&apos;s f-puzzles link or its 81 digits.</source>
        <translation>このリンクは SudokuPad 独自の形式のため、読み込めません。f-puzzles のリンクか、81文字の数字を使ってください。</translation>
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
        <source>This is a variant with other rules (%1). Tokisuji plays only the classic 9×9 puzzle.</source>
        <translation>これはルールが異なる変種です（%1）。Tokisuji で遊べるのは、標準の9×9だけです。</translation>
    </message>
    <message>
        <source>This grid is %1×%1. Tokisuji plays only the classic 9×9 puzzle.</source>
        <translation>この盤面は%1×%1です。Tokisuji で遊べるのは、標準の9×9だけです。</translation>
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
</context>
<context>
    <name>Words</name>
    <message>
        <source>The puzzle has no solution within its candidates.</source>
        <translation>この問題には、候補の範囲に答えがありません。</translation>
    </message>
    <message>
        <source>You can play it all the same: any valid completion counts.</source>
        <translation>このまま遊ぶこともできます。ルールどおりに埋まれば、どの答えでも正解です。</translation>
    </message>
</context>
<context>
    <name>tokisuji::GameSwitcher</name>
    <message>
        <source>The title is “%1”.</source>
        <translation>題名は「%1」です。</translation>
    </message>
    <message>
        <source>The author is %1.</source>
        <translation>作者は %1 です。</translation>
    </message>
    <message>
        <source>Its comment says “%1”.</source>
        <translation>「%1」というコメントがあります。</translation>
    </message>
    <message>
        <source>Open one file at a time.</source>
        <translation>ファイルは1つずつ開いてください。</translation>
    </message>
    <message>
        <source>It holds more puzzles than one collection can. Split it into smaller files.</source>
        <translation>1つの問題集に入る数を超えています。小さなファイルに分けてください。</translation>
    </message>
    <message>
        <source>You can correct it under Game &gt; Type in a puzzle.</source>
        <translation>「ゲーム」メニューの「問題を入力」で修正できます。</translation>
    </message>
</context>
</TS>
