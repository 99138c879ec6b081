fivefold_library(html SOURCES page.cpp USES game)

# The match report, the review page and the season report are built in as their sources, so no bundler is needed.
set(pages ${PROJECT_SOURCE_DIR}/tools/pages)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${pages} ${pages}/board/*.* ${pages}/report/*.* ${pages}/review/*.*
  ${pages}/season/*.*)
list(FILTER files INCLUDE REGEX "^[a-z_/]+\\.(css|html|js)$")
set(includes "")
set(entries "")
foreach(file IN LISTS files ITEMS model/notation.js model/stones.js)
  string(MAKE_C_IDENTIFIER ${file} name)
  fivefold_embed(fivefold_html ${name} ${pages}/${file})
  string(APPEND includes "#include \"embedded/${name}.h\"\n")
  string(APPEND entries "  {\"${file}\", ${name}},\n")
endforeach()
file(CONFIGURE OUTPUT generated/embedded/page_files.h @ONLY CONTENT [[
#pragma once
@includes@
namespace fivefold::embedded {
struct PageFile {
  std::string_view path;
  std::string_view (*text)();
};
inline constexpr PageFile kPageFiles[] = {
@entries@};
}
]])
