#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

#include "support/text_file.h"

namespace fivefold {

// A temporary folder, with a space and an accent in its name to keep paths honest.
class Scratch {
 public:
  Scratch() { std::filesystem::create_directories(folder_); }
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::string path(const std::string& name) const { return to_string(folder_ / to_path(name)); }
  bool has(const std::string& name) const { return std::filesystem::exists(to_path(path(name))); }
  std::string read(const std::string& name) const {
    return read_file(to_path(path(name)), 1 << 26);
  }

  // Returns the path.
  std::string write(const std::string& name, std::string_view bytes) const {
    std::ofstream(to_path(path(name)), std::ios::binary) << bytes;
    return path(name);
  }

 private:
  std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() /
      to_path("fivefold t\xc3\xa9st " + std::to_string(std::random_device()()));
};

}  // namespace fivefold
