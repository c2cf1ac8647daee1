# Writes OUTPUT, a source file that holds the bytes of each of FILES, which are named relative to ROOT.
set(entries "")
foreach(name IN LISTS FILES)
  file(READ ${ROOT}/${name} bytes HEX)
  file(SIZE ${ROOT}/${name} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "    {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <array>
#include \"embedded/embedded.hpp\"
std::span<const hexstock::EmbeddedFile> hexstock::embedded_files() {
  static constexpr auto files = std::to_array<EmbeddedFile>({
${entries}  });
  return files;
}
")
