#include "encoder/formats/link.hpp"

#include <algorithm>
#include <array>

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/lz_string.hpp"
#include "encoder/formats/text/record.hpp"

namespace nobodyhome {
namespace {

constexpr std::array<std::string_view, 6> hosts{"sigh.github.io/",  "f-puzzles.com/",
                                                "sudokupad.app/",   "crackingthecryptic.com/",
                                                "sudokumaker.app/", "tinyurl.com/"};

bool has_host(std::string_view text) {
  const std::string start =
      lower_case(text.substr(0, std::min(text.find_first_of("/ \r\n"), text.size() - 1) + 1));
  return start == "http:/" || start == "https:/" ||
         (start.find(':') == npos &&
          std::ranges::any_of(hosts, [&](auto host) { return start.ends_with(host); }));
}

// Every JSON object compresses to N4, N6 or N7 and so on; no title has a first word this long.
bool is_payload(std::string_view text) {
  constexpr std::size_t shortest = 20;
  return text.starts_with("N4Ig") ||
         (text.starts_with('N') && text.size() > shortest && text[1] >= '4' && text[1] <= '7' &&
          text.find_first_of(".\r\n") > shortest && text.find(' ') > shortest / 2);
}

bool is_drawing_format(std::string_view id) {
  return id.starts_with("sclN") || id.starts_with("ctcN") ||
         (id.starts_with("scf") && id.size() > 20 && id.find_first_of(" .") == npos);
}

std::optional<std::string_view> query_value(std::string_view link, std::string_view name) {
  for (const char opener : {'?', '&'}) {
    const std::string key = fmt::format("{}{}=", opener, name);
    if (const std::size_t at = link.find(key); at != npos) return link.substr(at + key.size());
  }
  return std::nullopt;
}

// The payload or SudokuPad id, with anything that follows it.
std::string_view id_in(std::string_view link) {
  if (!has_host(link)) return link;
  if (const auto value = query_value(link, "load")) return *value;
  if (const auto value = query_value(link, "puzzleid")) return *value;
  if (const auto value = query_value(link, "puzzle"); value && is_payload(*value)) return *value;
  if (lower_case(link).find("sudokumaker.app") != npos && link.find("N4Ig") == npos)
    refuse(Code::unsupported_link,
           "this SudokuMaker link holds no puzzle; copy the whole address, with its ?puzzle=");
  // Other sites put the same payload anywhere in their addresses.
  std::size_t first = npos;
  for (const char* start : {"/fpuzzlesN", "=fpuzzlesN", "#fpuzzlesN", "/fpuzN", "=fpuzN", "#fpuzN",
                            "/sclN4", "=sclN4", "/ctcN4", "=ctcN4", "/N4Ig", "=N4Ig", "#N4Ig"})
    first = std::min(first, link.find(start));
  if (first != npos && first < link.find("N4Ig")) return link.substr(first + 1);
  if (const std::size_t scheme = link.find("://"); scheme < link.find('/'))
    link.remove_prefix(scheme + 3);
  link.remove_prefix(std::min(link.find('/'), link.size() - 1) + 1);
  if (link.starts_with("sudoku/")) link.remove_prefix(link.find('/') + 1);
  return link;
}

[[noreturn]] void refuse_what_follows(std::string_view text) {
  refuse(Code::text_after_link, "{} follows the link", in_quotes(text));
}

[[noreturn]] void refuse_short_link(std::string_view link, std::string_view id) {
  constexpr std::string_view cause =
      "this link holds only a short id, and nobodyhome never uses the network";
  const std::string host = lower_case(link);
  if (id.starts_with("api/puzzle/")) id.remove_prefix(std::string_view("api/puzzle/").size());
  // The address may be pasted into a shell, so it has only plain characters.
  const bool is_plain = !id.empty() && std::ranges::all_of(id, [](char c) {
    return is_ascii_letter(c) || is_ascii_digit(c) || std::string_view("-_/.%").find(c) != npos;
  });
  if (!is_plain ||
      (host.find("sudokupad.app/") == npos && host.find("crackingthecryptic.com/") == npos))
    refuse(Code::unsupported_link, "{}; open it, and copy the long address that it leads to",
           cause);
  const std::string address = fmt::format("https://sudokupad.app/api/puzzle/{}", id);
  refuse(with_fact(Code::unsupported_link, "address", address),
         "{}; open {} and paste what it shows", cause, address);
}

// Mail wraps long lines, and chat programs put links in brackets.
std::string on_one_line(std::string_view link, bool has_payload) {
  std::string text;
  bool in_query = false;
  for (int line = 0; !link.empty(); ++line) {
    const std::string_view piece = take_line(link);
    if (line > 0 && trimmed(piece).starts_with('#')) continue;
    if (line > 0 && is_link(piece)) refuse(Code::several_puzzles, "there is more than one link");
    if (line > 0 && (piece.find(':') != npos || (in_query && !trimmed(piece).empty()))) {
      refuse_what_follows(piece);
    }
    text += piece;
    // Words after a query cannot be told from it, so a link may be wrapped only before that.
    in_query =
        in_query ||
        piece.find_first_of("?&#", line == 0 ? piece.find(has_payload ? "N4" : "q=") : 0) != npos;
  }
  if (text.starts_with('<') || text.starts_with('"')) text.erase(0, 1);
  if (text.ends_with('>') || text.ends_with('"')) text.pop_back();
  return text;
}

std::string form_decoded(std::string_view field) {
  std::string text(field);
  std::ranges::replace(text, '+', ' ');
  return percent_decoded(text);
}

}  // namespace

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const char* const digits = text.data() + i + 1;
    if (text[i] == '%' && i + 2 < text.size() &&
        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      decoded += static_cast<char>(byte);
      i += 2;
    } else {
      decoded += text[i];
    }
  }
  return decoded;
}

std::optional<std::string> iss_in_link(std::string_view link) {
  const std::string_view address = link.substr(0, link.find_first_of("?\r\n"));
  const bool is_its_site = lower_case(address).find("interactive-sudoku-solver") != npos;
  const std::optional<std::string_view> first_line =
      query_value(link.substr(0, link.find('\n')), "q");
  if (!is_its_site && !(first_line && first_line->starts_with('.') &&
                        percent_decoded(*first_line).find('~') != npos))
    return std::nullopt;
  std::string text = on_one_line(link, false);
  const std::optional<std::string_view> query = query_value(text, "q");
  if (!query && query_value(text, "code"))
    refuse(Code::unsupported_link,
           "this ISS link holds a script and not a puzzle; run it there, and copy the link of the "
           "result");
  if (const std::size_t space = text.find(' '); space != npos)
    refuse_what_follows(text.substr(space + 1));
  return form_decoded(query ? query->substr(0, query->find_first_of("&#")) : "");
}

// docs/editor.md fixes this form.
std::optional<std::string> draft_in_link(std::string_view link) {
  std::string_view lines = link;
  const std::string_view first_line = take_line(lines);
  const std::size_t start = first_line.find("#v=");
  if (!is_link(link) || start == npos || first_line.find("&text=", start) == npos)
    return std::nullopt;
  constexpr std::string_view head = "#v=1&text=";
  constexpr std::string_view tail = "&end=1";
  if (!first_line.substr(start).starts_with(head))
    refuse(Code::newer_version, "this address was made by a newer version of the editor");
  const std::string text = on_one_line(link, false);
  const std::string_view fields = std::string_view(text).substr(text.find(head) + head.size());
  const std::size_t end = fields.find(tail);
  if (end == npos)
    refuse(Code::bad_link, "this address was cut short, so some of the puzzle is missing");
  if (const std::string_view rest = trimmed(fields.substr(end + tail.size())); !rest.empty())
    refuse_what_follows(rest);
  std::string draft(fields.substr(0, end));
  // The form has no spaces, so these come from the wrapping of a line.
  std::erase_if(draft, [](char c) { return c == ' ' || c == '\t'; });
  return form_decoded(draft);
}

bool is_link(std::string_view text) {
  if (text.starts_with('<') || text.starts_with('"')) text.remove_prefix(1);
  return !text.empty() && (has_host(text) || is_payload(text) || text.starts_with("fpuzzlesN") ||
                           text.starts_with("fpuzN") || is_drawing_format(text));
}

std::string json_in_link(std::string_view link) {
  std::string text = on_one_line(link, true);
  if (text.find('/') == npos) text = percent_decoded(text);

  const std::string_view tail = id_in(text);
  if (const std::size_t space = tail.find(' ', tail.find_first_of("?&#")); space != npos) {
    refuse_what_follows(tail.substr(space + 1));
  }
  std::string id = percent_decoded(tail.substr(0, tail.find_first_of("?&#")));
  std::ranges::replace(id, ' ', '+');
  if (id.starts_with("fpuz")) {
    id.erase(0, id.starts_with("fpuzzles") ? 8 : 4);
  } else if (id.starts_with("sclN") || id.starts_with("ctcN")) {
    id.erase(0, 3);
  } else if (is_drawing_format(id)) {
    refuse(Code::unsupported_link,
           "this link is in SudokuPad's compact format, scf, which cannot be read; type its grid");
  } else if (!is_payload(id) && !query_value(text, "load")) {
    refuse_short_link(text, tail.substr(0, tail.find_first_of("?&#")));
  }
  return lz_decompress(id);
}

std::optional<std::string> grid_in_link(std::string_view link) {
  constexpr std::size_t smallest = 36;
  if (words_of(link).size() > 1 || link.find("N4Ig") != npos) return std::nullopt;
  std::vector<std::string> grids = words_of(percent_decoded(link), "/?&=#<>\"");
  // With letters, it may as well be an id or another site's own code.
  std::erase_if(grids, [](const std::string& word) {
    return word.size() < smallest || !is_whole_grid(word) ||
           std::ranges::any_of(word, is_ascii_letter);
  });
  if (grids.size() > 1)
    refuse(Code::several_puzzles, "the link holds several grids; paste the givens alone");
  return grids.empty() ? std::nullopt : std::optional(grids.front());
}

std::string fpuzzles_link(std::string_view json) {
  return "https://www.f-puzzles.com/?load=" + lz_compress(json);
}

std::string sudokupad_link(std::string_view json, Format format) {
  // In a path, a double slash may be collapsed on the way.
  std::string payload = lz_compress(json);
  for (const auto& [sign, escape] : {std::pair("+", "%2B"), {"/", "%2F"}, {"=", "%3D"}})
    payload = replaced(std::move(payload), sign, escape);
  return fmt::format("https://sudokupad.app/{}{}", format == Format::fpuzzles ? "fpuzzles" : "scl",
                     payload);
}

std::string sudokumaker_link(std::string_view json) {
  std::string payload = lz_compress(json);
  for (const auto& [sign, other] : {std::pair("+", "%2B"), {"/", "-"}, {"=", ""}})
    payload = replaced(std::move(payload), sign, other);
  return "https://sudokumaker.app/?puzzle=" + payload;
}

}  // namespace nobodyhome
