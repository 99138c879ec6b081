fivefold_library(html SOURCES page.cpp USES game)
foreach(file board.css board.js chance_chart.css chance_chart.js controls.js dom.js head.html
             move_controls.html notation.js paged_table.js theme.css)
  string(REPLACE . _ name ${file})
  fivefold_embed(fivefold_html ${name} ${file})
endforeach()
