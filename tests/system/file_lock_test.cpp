#include "system/file_lock.h"

#include "helpers/catch.h"
#include "helpers/scratch.h"
#include "system/output_file.h"

namespace fivefold {

TEST_CASE("A lock keeps out other locks while it lasts, and leaves the file usable", "[system]") {
  const Scratch scratch;
  const std::filesystem::path path = to_path(scratch.write("file", "one"));
  {
    const FileLock lock(path);
    CHECK(lock.is_held());
    OutputFile(path, OutputFile::Mode::append).write(" two");
    CHECK(scratch.read("file") == "one two");
    CHECK_THROWS_AS(FileLock(path), FileInUse);
    CHECK_NOTHROW(FileLock(to_path(scratch.path("new"))));
  }
  CHECK_NOTHROW(FileLock(path));
  CHECK(scratch.read("file") == "one two");
  CHECK_THROWS_WITH(FileLock(to_path(scratch.path("no/folder"))),
                    ContainsSubstring("cannot write"));
}

}  // namespace fivefold
