<!DOCTYPE ksudoku>
<ksudoku><game msecs-elapsed='9'><puzzle><graph type='sudoku' order='9' specific-type='Plain'/>
<values>g________b_____ehg__d_j__i_____db___h_e_f_g_d___gc_____j__b_h__fgc_____e________j</values></puzzle>
<history><simple-event index='18' value='2'/><simple-event index='27' markers='000000011'/></history></game></ksudoku>
