add_subdirectory(fivefold)
add_subdirectory(train)
add_subdirectory(teacher)
add_subdirectory(web)
