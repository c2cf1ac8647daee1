# Every library of pipeline/, for the program to link.
add_library(all_libraries INTERFACE)

# Makes the sources of the current folder a library, named for the folder's place under pipeline/:
# pipeline/io/maps is io_maps.
function(hexstock_library)
  cmake_parse_arguments(arg "" "" "PUBLIC;PRIVATE" ${ARGN})
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/pipeline ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" name ${name})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/pipeline)
  target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  target_link_libraries(all_libraries INTERFACE ${name})
endfunction()

# Adds every folder below the current one that has a CMakeLists.txt.
function(hexstock_add_folders)
  file(GLOB_RECURSE lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()
