#include "end_to_end/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <stdexcept>

namespace hexstock::test {
namespace {

int occurrences(std::string_view text, std::string_view piece) {
  int count = 0;
  for (std::size_t at = text.find(piece); at != std::string::npos; at = text.find(piece, at + 1)) ++count;
  return count;
}

int exit_status(int raw) { return WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw); }

}  // namespace

Process::Process(Words command) {
  std::vector<char*> words;
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
  input_ = ends[1];
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, streams_.write("out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, streams_.write("err", "").c_str(), O_WRONLY, 0);
  const int failure = posix_spawnp(&pid_, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  if (failure != 0) throw std::runtime_error("cannot start " + command[0]);
}

Process::~Process() {
  signal(SIGKILL);
  if (status_ < 0) waitpid(pid_, nullptr, 0);
  close(input_);
}

void Process::signal(int number) const {
  if (status_ < 0) kill(pid_, number);
}

void Process::say(std::string_view line) const {
  const std::string whole = std::string(line) + '\n';
  if (write(input_, whole.data(), whole.size()) != std::ssize(whole)) throw std::runtime_error("it does not listen");
}

void Process::await(std::string_view text, int times) {
  for (int naps = 0;; ++naps) {
    const bool is_over = has_ended() || naps > 6000;
    const std::string printed = streams_.read("out") + streams_.read("err");
    if (occurrences(printed, text) >= times) return;
    if (is_over) throw std::runtime_error("waited for \"" + std::string(text) + "\" and got: " + printed);
    usleep(10'000);
  }
}

bool Process::has_ended() {
  if (int raw = 0; status_ < 0 && waitpid(pid_, &raw, WNOHANG) == pid_) status_ = exit_status(raw);
  return status_ >= 0;
}

Exit Process::wait() {
  if (int raw = 0; status_ < 0 && waitpid(pid_, &raw, 0) == pid_) status_ = exit_status(raw);
  return {status_, streams_.read("out"), streams_.read("err")};
}

Words hexstock_command(Words arguments) {
  arguments.insert(arguments.begin(), HEXSTOCK_PROGRAM);
  return arguments;
}

Exit hexstock(Words arguments) { return Process(hexstock_command(std::move(arguments))).wait(); }

std::string source_file(const std::string& name) { return std::filesystem::path(HEXSTOCK_SOURCE) / name; }

}  // namespace hexstock::test
