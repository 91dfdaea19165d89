#include "solver_driver/cli/overwriting.hpp"

#include <sys/stat.h>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome::cli {

bool is_the_input(const std::filesystem::path& path, const std::string& argument, std::FILE* in) {
  struct stat output {};
  struct stat input {};
  const int failed = argument == "-" ? fstat(fileno(in), &input) : stat(argument.c_str(), &input);
  return failed == 0 && stat(path.c_str(), &output) == 0 && S_ISREG(output.st_mode) &&
         input.st_dev == output.st_dev && input.st_ino == output.st_ino;
}

void require_a_name_for_text(const std::filesystem::path& path) {
  const std::string ending = lower_case(path.extension().string());
  if (is_one_of(ending, {".png", ".pdf", ".eps", ".ps"})) {
    refuse(Code::bad_option,
           "nobodyhome cannot write a {0} file; render to a .svg file and convert that, as with "
           "`rsvg-convert -f {1} -o picture{0} picture.svg`",
           ending, ending.substr(1));
  }
  if (is_one_of(ending, {".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".avif",
                         ".heic", ".ico"}))
    refuse(Code::bad_option,
           "nobodyhome cannot write a {0} file; render to a .svg file and convert that, as with "
           "ImageMagick's `convert picture.svg picture{0}`",
           ending);
  if (is_one_of(ending, {".gz", ".svgz", ".xz", ".bz2", ".lzma", ".zst", ".zip", ".7z"}))
    refuse(Code::bad_option,
           "nobodyhome cannot write a {} file; write a plain one and pack that, as with gzip",
           ending);
}

}  // namespace nobodyhome::cli
