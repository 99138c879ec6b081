# fivefold_included_files(RESULT FILE) gives the project's files that FILE includes, however the
# directive is spelt. All paths are from the project's root.
function(fivefold_included_files result file)
  file(REAL_PATH "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/.." root)
  cmake_path(GET file PARENT_PATH folder)
  file(READ "${root}/${file}" text)
  string(REPLACE "\\\n" "" text "${text}")
  string(REGEX REPLACE "\n[ \t]*//[^\n]*" "" text "\n${text}")
  set(gap "([ \t]|/\\*[^*]*\\*/)*")
  string(REGEX MATCHALL "(#|%:)${gap}(include|import)${gap}([\"<][^\">\n]*|[A-Za-z_])"
         directives "${text}")

  set(files "")
  foreach(directive IN LISTS directives)
    if(NOT directive MATCHES "[\"<]([^\"<]*)$")
      message(SEND_ERROR "${file} has an include without a plain path, which cannot be checked")
      continue()
    endif()
    string(REPLACE "\\" "/" name "${CMAKE_MATCH_1}")
    foreach(base "${root}/${folder}" "${root}/src" "${root}")
      cmake_path(APPEND base "${name}" OUTPUT_VARIABLE path)
      if(EXISTS "${path}" AND NOT IS_DIRECTORY "${path}")
        file(REAL_PATH "${path}" path)
        file(RELATIVE_PATH path "${root}" "${path}")
        list(APPEND files "${path}")
      endif()
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES files)
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

# The part of the project that FILE belongs to: src, protocol, or a folder of tools/.
function(fivefold_part_of result file)
  string(REGEX MATCH "^(tools/)?[^/]+" part "${file}")
  set(${result} "${part}" PARENT_SCOPE)
endfunction()

# Run as a script, which every build does first, this file lets each part include only from itself
# and from src/. So no front end can lean on another.
if(CMAKE_SCRIPT_MODE_FILE)
  cmake_policy(VERSION 3.21)
  set(exceptions
    "tools/web from protocol"         # the module speaks the protocol through its session
    "tools/web from tools/library"    # the module is the C interface, with one more call
    "tools/teacher from tools/train") # the teacher writes the trainer's files
  file(REAL_PATH "${CMAKE_CURRENT_LIST_DIR}/.." root)
  file(GLOB_RECURSE files RELATIVE "${root}" "${root}/src/*" "${root}/protocol/*" "${root}/tools/*")
  list(FILTER files INCLUDE REGEX "/[^./]+\\.(c|cpp|h|hpp|inc)$")
  foreach(file IN LISTS files)
    fivefold_part_of(own "${file}")
    fivefold_included_files(headers "${file}")
    list(FILTER headers EXCLUDE REGEX "^(src|${own})/")
    foreach(header IN LISTS headers)
      fivefold_part_of(theirs "${header}")
      if(NOT "${own} from ${theirs}" IN_LIST exceptions)
        message(SEND_ERROR "${file} includes ${header}, but ${own} may not include from ${theirs}")
      endif()
    endforeach()
  endforeach()
endif()
