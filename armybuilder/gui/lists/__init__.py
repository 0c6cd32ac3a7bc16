"""The Lists page: the start page, and a tab of three panes for each open list."""
