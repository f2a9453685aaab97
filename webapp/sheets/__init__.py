"""Reading pasted lists, and making worksheets."""
