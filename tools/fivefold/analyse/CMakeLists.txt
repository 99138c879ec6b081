fivefold_library(analyse
  SOURCES command.cpp heat_map.cpp position_report.cpp review_report.cpp score_text.cpp
  USES analysis html system terminal)
fivefold_embed(fivefold_analyse review_html page/review.html)
fivefold_embed(fivefold_analyse review_css page/review.css)
fivefold_embed(fivefold_analyse review_js page/review.js)
