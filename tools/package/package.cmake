# What `cmake --install` and CPack write. tools/package.sh makes the release archives from this.
include(GNUInstallDirs)
set(programs pbrain-fivefold fivefold)
set(folder "${CMAKE_CURRENT_LIST_DIR}")

install(TARGETS ${programs})
install(TARGETS fivefold-shared fivefold-static EXPORT fivefold
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES "${PROJECT_BINARY_DIR}/tools/library/include/fivefold.h" TYPE INCLUDE)
set(for_cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/fivefold)
install(EXPORT fivefold NAMESPACE fivefold:: FILE fivefold-config.cmake ${for_cmake})
include(CMakePackageConfigHelpers)
write_basic_package_version_file(package/fivefold-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/package/fivefold-config-version.cmake" ${for_cmake})

install(FILES README.md "${folder}/fivefold.ini" TYPE DOC)
install(DIRECTORY docs TYPE DOC)
set(FIVEFOLD_PAGE "" CACHE FILEPATH "fivefold.html from tools/web.sh, for the top of an archive")
if(FIVEFOLD_PAGE)
  install(FILES "${FIVEFOLD_PAGE}" DESTINATION .)
endif()

if(WIN32)
  enable_language(RC)
  foreach(program IN LISTS programs)
    configure_file("${folder}/version.rc.in" package/${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${PROJECT_BINARY_DIR}/package/${program}.rc")
  endforeach()

  # The Piskvork and Gomocup entry. Managers look only at its top level, and choose by file name.
  set(entry DESTINATION . COMPONENT entry EXCLUDE_FROM_ALL)
  install(PROGRAMS $<TARGET_FILE:pbrain-fivefold> RENAME pbrain-fivefold64.exe ${entry})
  foreach(text fivefold.ini README.txt)
    configure_file("${folder}/${text}" package/${text} @ONLY NEWLINE_STYLE CRLF)
    install(FILES "${PROJECT_BINARY_DIR}/package/${text}" ${entry})
  endforeach()
endif()

string(TOLOWER "fivefold-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_VERBATIM_VARIABLES ON)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()
include(CPack)
