add_subdirectory(fivefold)
add_subdirectory(train)
add_subdirectory(teacher)
add_subdirectory(library)
add_subdirectory(python EXCLUDE_FROM_ALL) # only a wheel needs it; here it is linted
add_subdirectory(web)
