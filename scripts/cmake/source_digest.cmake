# Writes OUTPUT, a source file that holds one digest of all of FILES.
set(digests "")
foreach(file IN LISTS FILES)
  file(SHA1 ${file} digest)
  string(APPEND digests ${digest})
endforeach()
string(SHA1 digest "${digests}")
file(WRITE ${OUTPUT} "#include \"engine/source_digest.hpp\"
std::string_view hexstock::engine::source_digest() { return \"${digest}\"; }
")
