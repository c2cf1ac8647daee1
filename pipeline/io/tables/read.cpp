#include "io/tables/read.hpp"

#include <fmt/core.h>
#include <unicode/ucnv.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "core/names.hpp"
#include "embedded/embedded.hpp"
#include "io/tables/builder.hpp"
#include "io/tables/workbook.hpp"

namespace hexstock::io {
namespace {

std::size_t checked_size(const File& file) {
  std::error_code failure;
  const std::uintmax_t size = std::filesystem::file_size(file.path, failure);
  if (failure) {
    throw Error(file.where, fmt::format("cannot read {}: {}. Check the path, which is relative to the config.",
                                        '"' + file.name + '"', failure.message()));
  }
  if (size > kMostFileMegabytes << 20U) {
    throw Error({file.name}, fmt::format("the file is larger than {} MB, which is the limit for a table. "
                                         "Check that it is the one you meant.",
                                         kMostFileMegabytes));
  }
  return size;
}

std::string read_bytes(const File& file) {
  std::string bytes(checked_size(file), '\0');
  if (!std::ifstream(file.path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    throw Error(file.where, fmt::format("cannot read \"{}\". Check that you have permission to.", file.name));
  }
  return bytes;
}

void unify_line_ends(std::string& text) {
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t i = kept; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
}

}  // namespace

std::string decode_text(std::string_view bytes, const std::string& name, const std::string& encoding) {
  if (bytes.empty()) return {};
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t mark_size = 0;
  const char* marked =
      ucnv_detectUnicodeSignature(bytes.data(), static_cast<std::int32_t>(bytes.size()), &mark_size, &status);
  const char* stated = encoding.empty() ? "UTF-8" : encoding.c_str();
  const char* from = marked != nullptr ? marked : stated;
  const icu::LocalUConverterPointer reader(ucnv_open(from, &status));
  const icu::LocalUConverterPointer writer(ucnv_open("UTF-8", &status));
  if (U_FAILURE(status) != 0) {
    throw Error({name}, fmt::format("the encoding {} is unknown. Set `encoding` to one such as UTF-8 or windows-1252.",
                                    in_quotes(from)));
  }
  ucnv_setToUCallBack(reader.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);

  std::string text((3 * bytes.size()) + 1, '\0');
  char* written = text.data();
  const char* read = bytes.data() + mark_size;
  ucnv_convertEx(writer.getAlias(), reader.getAlias(), &written, text.data() + text.size(), &read,
                 bytes.data() + bytes.size(), nullptr, nullptr, nullptr, nullptr, 1, 1, &status);
  // No text holds a NUL, but UTF-16 without its mark and binary files are full of them.
  const std::size_t length = std::min(text.find('\0'), static_cast<std::size_t>(written - text.data()));
  const bool is_whole = U_SUCCESS(status) != 0 && text.data() + length == written;
  text.resize(length);
  unify_line_ends(text);
  if (is_whole) return text;
  throw Error({name, static_cast<int>(std::ranges::count(text, '\n')) + 1},
              fmt::format("this line is not {} text. Save the file as UTF-8, or, if it is a table, name its "
                          "encoding in the config, as in `encoding: windows-1252`.",
                          from));
}

std::string read_text(const File& file, const std::string& encoding) {
  if (!file.is_built_in()) return decode_text(read_bytes(file), file.name, encoding);
  const auto content = embedded("data/" + file.name);
  if (!content) throw Error(file.where, fmt::format("there is no built-in file {}.", in_quotes(file.name)));
  return std::string(*content);
}

RawTable read_table(const File& file, const std::string& encoding) {
  const std::string extension = fold(std::filesystem::path(file.path).extension().string());
  if (extension == ".xlsx" || extension == ".xlsm" || extension == ".ods") {
    checked_size(file);
    return read_workbook(file);
  }
  if (extension == ".xls" || extension == ".xlsb" || extension == ".numbers") {
    throw Error({file.name}, fmt::format("{} files cannot be read. Save it as XLSX, ODS or CSV.", extension));
  }
  if (!file.part.empty()) {
    throw Error(file.where,
                fmt::format("{} has no sheets. Remove {}.", in_quotes(file.name), in_quotes('#' + file.part)));
  }
  return parse_delimited(read_text(file, encoding), file.name);
}

}  // namespace hexstock::io
