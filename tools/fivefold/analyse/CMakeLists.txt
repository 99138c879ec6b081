fivefold_library(analyse
  SOURCES command.cpp heat_map.cpp options.cpp position.cpp position_report.cpp review_report.cpp
  USES analysis book html system terminal)
fivefold_embed(fivefold_analyse review_html page/review.html)
fivefold_embed(fivefold_analyse review_css page/review.css)
fivefold_embed(fivefold_analyse review_js page/review.js)
