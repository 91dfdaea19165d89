#include "encoder/formats/text/splices.hpp"

#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"

namespace nobodyhome {

Splices::Splices(std::string_view text) : text_(text) {
  // A byte-order mark has to stay in front.
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  std::string_view rest = text.substr(text.starts_with(mark) ? mark.size() : 0);
  do {
    line_starts_.push_back(text.size() - rest.size());
    const std::string_view line = take_line(rest);
    const std::string_view end =
        text.substr(line_starts_.back() + line.size(),
                    text.size() - rest.size() - line_starts_.back() - line.size());
    if (line_starts_.size() == 1 && !end.empty()) line_end_ = end;
  } while (!rest.empty());
}

SourceSpan Splices::line_around(std::size_t offset) const {
  const auto next = std::ranges::upper_bound(line_starts_, std::max(offset, line_starts_.front()));
  return {*(next - 1), next == line_starts_.end() ? text_.size() : *next};
}

bool Splices::begins_its_line(SourceSpan span) const {
  return trimmed(at({line_around(span.begin).begin, span.begin})).empty();
}

bool Splices::ends_its_line(SourceSpan span) const {
  return trimmed(at({span.end, line_around(span.end - 1).end})).empty();
}

void Splices::replace_aligned(SourceSpan span, std::string text, bool is_aligned_left) {
  const auto is_spare_space = [&](std::size_t at, std::size_t beyond) {
    return std::max(at, beyond) < text_.size() && text_[at] == ' ' && text_[beyond] == ' ';
  };
  const auto width = [&] { return code_points(at(span)).value_or(U"").size(); };
  while (text.size() > width() && is_aligned_left && is_spare_space(span.end, span.end + 1))
    ++span.end;
  while (text.size() > width() && !is_aligned_left &&
         is_spare_space(span.begin - 1, span.begin - 2))
    --span.begin;
  const bool is_padded = is_aligned_left ? text_.substr(span.end).starts_with(' ')
                                         : text_.substr(0, span.begin).ends_with(' ');
  if (is_padded && text.size() < width())
    text.insert(is_aligned_left ? text.size() : 0, width() - text.size(), ' ');
  replace(span, std::move(text));
}

void Splices::erase_line(SourceSpan span) {
  const std::size_t end = line_around(span.end - 1).end;
  const std::string_view comment = trimmed(at({span.end, end}));
  if (comment.empty()) return replace({line_around(span.begin).begin, end}, "");
  replace({span.begin, static_cast<std::size_t>(comment.data() - text_.data())}, "");
}

void Splices::insert_line(std::size_t offset, std::string_view line) {
  const std::size_t start = line_around(offset).begin;
  replace({start, start}, fmt::format("{}{}", line, line_end_));
}

void Splices::append_line(std::string_view line) { (appended_ += line) += line_end_; }

std::string Splices::result() const {
  std::vector<Splice> in_order = splices_;
  std::ranges::stable_sort(
      in_order, {}, [](const Splice& one) { return std::pair(one.span.begin, one.span.end); });
  std::string text;
  std::size_t copied = 0;
  for (const Splice& splice : in_order) {
    if (splice.span.begin < copied)
      refuse(Code::bad_change, "two parts of the change are about the same text");
    (text += at({copied, splice.span.begin})) += splice.text;
    copied = splice.span.end;
  }
  text += text_.substr(copied);
  if (!appended_.empty() && !text.empty() && !text.ends_with(line_end_) && !text.ends_with('\n'))
    text += line_end_;
  return text + appended_;
}

}  // namespace nobodyhome
