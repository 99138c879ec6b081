fivefold_library(pages SOURCES page.cpp USES game)
fivefold_embed(fivefold_pages board_js board.js)
fivefold_embed(fivefold_pages board_css board.css)
