#include "io/store/database.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <filesystem>
#include <system_error>

#include "core/error.hpp"
#include "core/parallel.hpp"

namespace hexstock::io {
namespace {

constexpr int kPatienceSeconds = 15;
constexpr int kNapMilliseconds = 10;

int wait_for_lock(void* /*nothing*/, int naps) {
  if (is_stop_requested()) return 0;
  sqlite3_sleep(kNapMilliseconds);
  return naps * kNapMilliseconds < kPatienceSeconds * 1000 ? 1 : 0;
}

/// " (File too large)". A failed commit rolls back, and then only the file remembers why.
std::string cause_in_system(sqlite3* handle) {
  int error = sqlite3_system_errno(handle);
  if (error == 0) sqlite3_file_control(handle, "main", SQLITE_FCNTL_LAST_ERRNO, &error);
  return error == 0 ? "" : fmt::format(" ({})", std::generic_category().message(error));
}

std::string meaning_of(int result, sqlite3* handle) {
  switch (result) {
    case SQLITE_BUSY:
      return fmt::format(
          "another run or another program has held it for {} seconds. Nothing was changed. Try again when that is "
          "done.",
          kPatienceSeconds);
    case SQLITE_FULL:
      return "the disk is full. Nothing was changed. Make room and try again.";
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
      return "cannot be written, since it or its folder is read-only. Nothing was changed. Allow writing to both, or "
             "choose another file with --output.";
    case SQLITE_IOERR:
      return fmt::format("could not be read or written{}. Nothing was changed. Is the disk full, or gone?",
                         cause_in_system(handle));
    case SQLITE_CONSTRAINT:
      return fmt::format(
          "has a rule of your own, on a column or in a trigger, that refuses what the run writes ({}). Nothing was "
          "changed. Remove that rule, or give its column a default.",
          sqlite3_errmsg(handle));
    case SQLITE_NOTADB:
      return "is not a GeoPackage, so Hexstock did not write it and leaves it alone. Choose another output. To build "
             "on a grid of your own, name it in grid.from.";
    case SQLITE_NOMEM:
    case SQLITE_TOOBIG:
      return "is too large for this machine's memory, or has a value of over 1 GB. Nothing was changed. Try a smaller "
             "grid.";
    case SQLITE_CORRUPT:
      return "is damaged or cut short. Nothing was changed. Restore a copy, or move it away to start anew.";
    default:
      return fmt::format(
          "is no longer laid out as Hexstock left it ({}). Nothing was changed. Restore a copy, or name it in "
          "grid.from and choose another output.",
          sqlite3_errmsg(handle));
  }
}

}  // namespace

std::string_view bytes_of(sqlite3_value* value) {
  const auto* start = static_cast<const char*>(sqlite3_value_blob(value));
  return {start, static_cast<std::size_t>(sqlite3_value_bytes(value))};
}

Statement::Statement(const Database& database, const std::string& sql)
    : database_(&database), handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  database.check(sqlite3_prepare_v2(database.handle(), sql.c_str(), -1, &prepared, nullptr));
  handle_.reset(prepared);
}

void Statement::bind(std::monostate /*null*/) { sqlite3_bind_null(handle_.get(), ++bound_); }

void Statement::bind(std::int64_t integer) { sqlite3_bind_int64(handle_.get(), ++bound_, integer); }

void Statement::bind(double number) { sqlite3_bind_double(handle_.get(), ++bound_, number); }

void Statement::bind(std::string_view text) {
  database_->check(sqlite3_bind_text64(handle_.get(), ++bound_, text.data(), text.size(), SQLITE_STATIC, SQLITE_UTF8));
}

void Statement::bind(const Cell& cell) {
  std::visit([this](const auto& value) { this->bind(value); }, cell);
}

void Statement::bind_bytes(std::string_view bytes) {
  database_->check(sqlite3_bind_blob64(handle_.get(), ++bound_, bytes.data(), bytes.size(), SQLITE_STATIC));
}

bool Statement::step() {
  const int result = sqlite3_step(handle_.get());
  if (result == SQLITE_ROW) return true;
  if (result != SQLITE_DONE) database_->check(result);
  sqlite3_reset(handle_.get());
  bound_ = 0;
  return false;
}

engine::CellView Statement::view(int column) const {
  // One connection is never used by two threads at once, so the unprotected value is safe, and faster.
  sqlite3_value* value = sqlite3_column_value(handle_.get(), column);
  switch (sqlite3_value_type(value)) {
    case SQLITE_NULL:
      return {};
    case SQLITE_INTEGER:
      return std::int64_t{sqlite3_value_int64(value)};
    case SQLITE_FLOAT:
      return sqlite3_value_double(value);
    default:
      return bytes_of(value);
  }
}

std::string_view Statement::bytes(int column) const { return bytes_of(sqlite3_column_value(handle_.get(), column)); }

std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(handle_.get(), column); }

Database::Database(const std::string& path, std::string name, bool may_create)
    : name_(std::move(name)), handle_(nullptr, sqlite3_close_v2) {
  // Counting memory takes a lock on each allocation.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  // Even a reader asks to write, since only a writer can roll back what a killed run left behind.
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (may_create ? SQLITE_OPEN_CREATE : 0);
  // A bare name could be taken for a URI, or for ":memory:".
  const std::string plain = path.empty() ? path : (std::filesystem::path(".") / path).string();
  sqlite3* opened = nullptr;
  const int result = sqlite3_open_v2(plain.c_str(), &opened, flags, nullptr);
  handle_.reset(opened);
  check(result);
  sqlite3_busy_handler(opened, wait_for_lock, nullptr);
  // A new file gets large pages, since SQLite calls the system once for each.
  if (may_create) script("PRAGMA page_size = 16384");
}

void Database::script(const std::string& sql) const {
  check(sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr));
}

bool Database::has_table(const std::string& name) const {
  return first("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ? COLLATE NOCASE", name).has_value();
}

std::string Database::blob(const char* table, const char* column, std::int64_t row) const {
  sqlite3_blob* opened = nullptr;
  check(sqlite3_blob_open(handle(), "main", table, column, row, 0, &opened));
  const std::unique_ptr<sqlite3_blob, int (*)(sqlite3_blob*)> value(opened, sqlite3_blob_close);
  std::string bytes(sqlite3_blob_bytes(opened), '\0');
  check(sqlite3_blob_read(opened, bytes.data(), static_cast<int>(bytes.size()), 0));
  return bytes;
}

bool Database::has_written() const { return sqlite3_total_changes(handle()) != 0; }

std::int64_t Database::last_row_id() const { return sqlite3_last_insert_rowid(handle()); }

void Database::abandon() const noexcept {
  sqlite3_busy_handler(handle(), nullptr, nullptr);
  sqlite3_exec(handle(), "ROLLBACK", nullptr, nullptr, nullptr);
  // After a failed write, SQLite leaves the undoing to the next read.
  sqlite3_exec(handle(), "PRAGMA schema_version", nullptr, nullptr, nullptr);
}

void Database::check(int result) const {
  if (result == SQLITE_OK) return;
  throw_if_stopped();
  throw Error({.file = name_}, meaning_of(result, handle()));
}

std::string sql_name(const std::string& name) {
  const std::unique_ptr<char, void (*)(void*)> quoted(sqlite3_mprintf("\"%w\"", name.c_str()), sqlite3_free);
  return quoted.get();
}

}  // namespace hexstock::io
