cmake_minimum_required(VERSION 3.22)
project(Hexstock VERSION 0.1.0 DESCRIPTION "Builds and stocks hexcrawls for tabletop games" LANGUAGES C CXX)

option(HEXSTOCK_TESTS "Build the tests" ON)
option(HEXSTOCK_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Each folder compiles as one file, so that the standard headers are parsed once for it.
option(CMAKE_UNITY_BUILD "Compile each folder as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow
  -Wno-missing-field-initializers               # designated initialisers leave members at their defaults
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>       # GCC 12 raises it falsely on string concatenation
  $<$<BOOL:${HEXSTOCK_WERROR}>:-Werror>
  -ffp-contract=off)                            # fused arithmetic would give a seed another world on Arm
# GCC 15 raises it inside std::variant and std::optional.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
  add_compile_options(-Wno-error=maybe-uninitialized)
endif()

find_package(PkgConfig REQUIRED)
find_package(CLI11 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(GDAL REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(TBB 2021.5 REQUIRED)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET GLOBAL libcmark-gfm)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET GLOBAL icu-uc)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
if(NOT TARGET SQLite3::SQLite3)  # older versions of CMake have another name for it
  add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()
if(fmt_VERSION VERSION_GREATER_EQUAL 12)  # its core.h declares fmt::format only on request
  add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE)
endif()

include(scripts/cmake/targets.cmake)
add_subdirectory(pipeline)
add_subdirectory(stages)
include(scripts/cmake/install.cmake)
if(HEXSTOCK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
