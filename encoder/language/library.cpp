#include "encoder/language/library.hpp"

#include "encoder/base/strings.hpp"

namespace nobodyhome::language {
namespace {

// The build makes a string of library.txt.
constexpr std::string_view library_text =
#include "library.inc"
    ;

}  // namespace

const Script& library() {
  static const std::shared_ptr<const Script> parsed = [] {
    ScriptReader reader(passages_in(library_text), true);
    std::set<int> all;
    for (const Passage& passage : reader.passages()) all.insert(passage.number);
    reader.read(all, {});
    return reader.script();
  }();
  return *parsed;
}

// A blank line ends each entry.
std::string definition_of(const Statement& entry) {
  const std::string_view rest =
      library_text.substr(library_text.find('\n' + entry.source.text + '\n') + 1);
  return std::string(trimmed(rest.substr(0, rest.find("\n\n")))) + '\n';
}

}  // namespace nobodyhome::language
