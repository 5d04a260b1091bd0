<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Cli</name>
    <message>
        <source>--%1 is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no technique “%1”. The command “techniques” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work on N threads (default: one for each core).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles done: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the puzzles in another format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line (the givens) or library (the whole position).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: tokisuji-cli COMMAND [options] [FILE | PUZZLE | -]...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“tokisuji-cli COMMAND --help” lists a command&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>en or ja (default: the system&apos;s language).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to read (default: standard input).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: tokisuji-cli %1 [options]%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reads no input, but was given “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--lang takes en or ja, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain the whole solution, step by step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--technique takes one technique here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No puzzle can meet this order: --level, --technique and --without contradict each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--time-limit takes a number of seconds above 0, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time ran out with %1 of %2 puzzles made. A longer --time-limit may find the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make puzzles with one solution, one a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many puzzles (default: 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beginner, easy, medium or hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A technique that each puzzle requires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Techniques that no puzzle may need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rotate180 (default), rotate90, mirror, diagonal or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after this long (default: a minute for any one puzzle).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--technique goes with --all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain the steps that the next digit depends on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show every step that applies now, each on its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --all, show only these techniques.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to print, so %1 was not written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one PDF of all the puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles on a page: 1 (default), 2, 4 or 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a4 (default), a5, b5 (JIS) or letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>back (default) or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heading of each page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the candidates in the empty cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the puzzle, its level, its rating and its hardest technique.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the solution, or no-solution, or multiple-solutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <extracomment>A step: its number, its technique, its explanation.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no step to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the techniques, in the order that hints try them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>Cell %1 is “%2”, which is neither a digit nor a blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1 cells, but found %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a grid of 9 rows, but found %1 (up to line %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A “+” in a library line must be followed by a digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The removed candidate “%1” is not a digit, a row and a column, as in 436.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is longer than %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No puzzle found. Expected a line of 81 cells, nine rows of nine cells, or a HoDoKu library line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Number Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 and %2</source>
        <comment>a list of two</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>within a longer list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a longer list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <comment>two phrases</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2</source>
        <comment>within a list of phrases</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; and %2</source>
        <comment>the end of a list of phrases</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <extracomment>Candidates to erase: digits, cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <extracomment>Digits on the board: digits, cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top-left box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top-centre box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top-right box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the middle-left box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the middle-centre box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the middle-right box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bottom-left box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bottom-centre box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bottom-right box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked Triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden Triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked Quad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden Quad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked Quintuple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden Quintuple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>six</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked Sextuple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden Sextuple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked Septuple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden Septuple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full House</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden Single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked Single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <extracomment>A cell: row, column.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beyond Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at where %1 can go in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last empty cell of %2 is %1, and the only digit missing is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only place for %1 in %2 is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other empty cells are blocked by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of the other empty cells are blocked by %1. The rest were ruled out earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other empty cells were ruled out earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its row, column and box already hold %1. Only %2 is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its row, column and box, and the candidates erased earlier, rule out every digit but %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So %1 must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %2, the digit %1 fits only in %3. Wherever it goes it lies in %4, so the rest of %4 cannot hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 fit in %2. Whichever way round they go, these two cells use up both digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 fit in %2. In whatever order they go, these %3 cells use up all %3 digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only places for %1 in %2 are %3. Whichever way round they go, these two digits fill both cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only places for %1 in %2 are %3. In whatever order they go, these %4 digits fill all %4 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %2, the digit %1 fits only in %3. The first %4 lines need a %1 each, so they use up the %1 of all %4 lines that cross them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So erase %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 cells also share %2, so erase %3 too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen from its other side, the same step also erases %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves only %1 for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves %3 as the only place for %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One digit is wrong: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some digits are wrong: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was a mistake to erase %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No step can be trusted until this is put right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The given %1 is repeated in %2, at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle has no solution: no digit fits in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle has no solution: there is no place for %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle has no solution. More than one given must be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle has no solution. If just one given is wrong, it is among %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle has several solutions. Two of them differ at %1, so a given may be missing there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle has several solutions, so a given may be missing. Two of them differ at %1, among other cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The techniques that Tokisuji knows find no further step here, and it never guesses.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
