# scripts/fuzz.sh turns this on, with Clang and the sanitizers.
option(HEXSTOCK_FUZZ "Build the libFuzzer harnesses" OFF)
if(NOT HEXSTOCK_FUZZ)
  return()
endif()

function(hexstock_fuzzer name library)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE ${library})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

hexstock_fuzzer(prompts text)
hexstock_fuzzer(delimited io_tables)
hexstock_fuzzer(yaml config)
