<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Formats</name>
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
        <source>The line goes on for over %1 MiB, so the rest was not read.</source>
        <translation>1行が%1 MiBを超えているため、残りは読み込みませんでした。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>The puzzle has no solution within its candidates.</source>
        <translation>この問題には、候補の範囲に解がありません。</translation>
    </message>
</context>
</TS>
