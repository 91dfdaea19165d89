// Rules on how often digits stand in some cells.

#include "encoder/rules/kit.hpp"

namespace nobodyhome {
namespace {

int times_in(const Board& board, const Cells& cells, Digit digit) {
  return static_cast<int>(std::ranges::count(board.digits(cells), digit));
}

template <class Compare>
bool contains_holds(const Board& board, const Clue& clue) {
  return std::ranges::all_of(clue.values, [&](Digit digit) {
    return Compare()(times_in(board, clue.cells, digit), std::ranges::count(clue.values, digit));
  });
}

template <Range (*so_often)(int)>
void state_contains(Scope& scope, const Clue& clue) {
  std::map<Digit, int> times;
  for (const Digit digit : clue.values) ++times[digit];
  for (const auto& [digit, number] : times)
    scope.require(Count{each_is(scope.digits(clue.cells), digit), so_often(number)});
}

void require_pairs_of_figures(const Layout& /*layout*/, Clue& clue) {
  const std::string& text = clue.code.text;
  if (text.empty() || text.size() % 2 != 0 || !std::ranges::all_of(text, is_ascii_digit))
    refuse(Code::bad_value, "{} is not pairs of a count and a digit, such as 2305",
           in_quotes(text));
}

bool look_and_say_holds(const Board& board, const Clue& clue) {
  for (std::string_view rest = clue.code.text; !rest.empty(); rest.remove_prefix(2)) {
    if (times_in(board, clue.cells, rest[1] - '0') != rest[0] - '0') return false;
  }
  return true;
}

void state_look_and_say(Scope& scope, const Clue& clue) {
  const std::string& said = clue.code.text;
  for (std::size_t i = 0; i < said.size(); i += 2)
    scope.require(
        Count{each_is(scope.digits(clue.cells), said[i + 1] - '0'), exactly(said[i] - '0')});
}

bool digit_count_holds(const Board& board, const Clue& clue) {
  const auto is_listed = [&](Digit digit) {
    return std::find(clue.values.begin() + 1, clue.values.end(), digit) != clue.values.end();
  };
  return std::ranges::count_if(board.digits(clue.cells), is_listed) == clue.value();
}

void state_digit_count(Scope& scope, const Clue& clue) {
  Count count{{}, exactly(clue.value())};
  for (const Cell cell : clue.cells)
    count.truths.push_back(
        is_among(scope.model(), scope.digit(cell), {clue.values.begin() + 1, clue.values.end()}));
  scope.require(std::move(count));
}

bool circles_hold(const Board& board, const Clue& clue) {
  return std::ranges::all_of(clue.cells, [&](Cell cell) {
    return times_in(board, clue.cells, board[cell]) == board[cell];
  });
}

void state_circles(Scope& scope, const Clue& clue) {
  Model& model = scope.model();
  const Vars cells = scope.digits(clue.cells);
  Digit digit = scope.layout().digits().least;
  // Implied: the digits in use add up to the number of circles.
  Linear all_circles{{}, exactly(static_cast<int>(cells.size()))};
  for (const Var used : uses_of(model, cells)) {
    model.when(is(used, 1), [&] { model.require(Count{each_is(cells, digit), exactly(digit)}); });
    all_circles.terms.push_back({used, digit++});
  }
  scope.require(std::move(all_circles));
}

void require_one_leader(const Layout& /*layout*/, Clue& clue) {
  if (clue.origin.size() != 1 || !clue.breaks.empty())
    refuse(Code::bad_clue, "the clue needs one cell before its \"->\", and one list after it");
}

bool count_distinct_holds(const Board& board, const Clue& clue) {
  const std::vector<Digit> digits = board.digits(clue.cells);
  return std::ssize(std::set(digits.begin(), digits.end())) == board.value(clue.origin.front());
}

void state_count_distinct(Scope& scope, const Clue& clue) {
  scope.require(sum_is(terms_of(uses_of(scope.model(), scope.digits(clue.cells))),
                       scope.value(clue.origin.front())));
}

bool same_values_hold(const Board& board, const Clue& clue) {
  const std::vector<Cells> parts = clue.parts();
  return std::ranges::all_of(parts, [&](const Cells& part) {
    return std::ranges::is_permutation(board.values(part), board.values(parts.front()));
  });
}

void state_same_values(Scope& scope, const Clue& clue) {
  Model& model = scope.model();
  const std::vector<Cells> parts = clue.parts();
  const Vars first = scope.values(parts.front());
  const Range range = model.range_of(scope.values(clue.cells));
  for (const Cells& part : std::span(parts).subspan(1)) {
    const Vars own = scope.values(part);
    if (own.size() != first.size()) return scope.require(!surely);
    if (own.size() == 1) scope.require(equal(own.front(), first.front()));
    for (int value = range.least; own.size() > 1 && value <= range.most; ++value) {
      // The first is implied, and is all that it takes where no digit repeats.
      scope.require(equal(model.define(UseOf{own, value}, {0, 1}),
                          model.define(UseOf{first, value}, {0, 1})));
      if (own == scope.digits(part) && first == scope.digits(parts.front()) &&
          scope.surely_differ(part) && scope.surely_differ(parts.front()))
        continue;
      Terms difference = ones_for(model, each_is(own, value));
      for (const Truth there : each_is(first, value))
        difference.push_back({model.constant(1), -1, there});
      scope.require(Linear{std::move(difference), exactly(0)});
    }
  }
}

}  // namespace

constinit const Rule rules::contains{
    .name = "contains",
    .shape = Shape::group,
    .values = Values::digits,
    .spelling = {.aliases = "contain-at-least", .example = "r1c1 r1c2 r2c2 r3c2 r3c3 = 1 2"},
    .words = {.meaning =
                  "A cage marked C holds each of its digits at least as often as it is listed."},
    .look = {Look::Style::cage, "#000000", "C"},
    .check = {.holds = contains_holds<std::greater_equal<>>},
    .state = state_contains<at_least>,
};

constinit const Rule rules::contains_exactly{
    .name = "contains-exactly",
    .shape = Shape::group,
    .values = Values::digits,
    .spelling = {.aliases = "contain-exact", .example = "r1c3 r1c4 r2c4 r2c3 = 1 1 2"},
    .words = {.meaning = "A cage marked X holds each of its digits exactly as often as it is "
                         "listed. Other digits "
                         "are free."},
    .look = {Look::Style::cage, "#000000", "X"},
    .check = {.holds = contains_holds<std::equal_to<>>},
    .state = state_contains<exactly>,
};

constinit const Rule rules::look_and_say{
    .name = "look-and-say",
    .shape = Shape::group,
    .values = Values::code,
    .form = {.prepare = require_pairs_of_figures},
    .spelling = {.example = "r1c3 r1c4 r2c4 r2c3 = 2305"},
    .words = {.meaning = "In a cage marked Y, read the number in pairs of a count and a digit: "
                         "2305 means exactly "
                         "two 3s and no 5."},
    .look = {Look::Style::cage, "#000000", "Y"},
    .check = {.holds = look_and_say_holds},
    .state = state_look_and_say,
};

constinit const Rule rules::digit_count{
    .name = "digit-count",
    .shape = Shape::group,
    .values = Values::numbers,
    .spelling = {.example = "r1c1 r2c2 r3c4 = 2 1 3 5"},
    .words = {.meaning = "In a digit count, the first number says how many of the cells hold one "
                         "of the further "
                         "numbers."},
    .check = {.holds = digit_count_holds},
    .state = state_digit_count,
};

constinit const Rule rules::counting_circles{
    .name = "counting-circles",
    .shape = Shape::group,
    .spelling = {.example = "r1c1 r2c4 r5c5"},
    .words =
        {.meaning =
             "A digit in a purple ring says how many of those rings hold that digit. Rings with "
             "different letters are counted apart."},
    .look = {Look::Style::ring, "#8040B0", "", "purple"},
    .check = {.holds = circles_hold},
    .state = state_circles,
};

constinit const Rule rules::count_distinct{
    .name = "count-distinct",
    .shape = Shape::led,
    .form = {.prepare = require_one_leader},
    .spelling = {.example = "r1c1 -> r1c3 r2c4 r3c5"},
    .words = {.meaning = "In a count of distinct digits, the first cell says how many different "
                         "digits the others "
                         "hold."},
    .check = {.holds = count_distinct_holds},
    .state = state_count_distinct,
};

constinit const Rule rules::same_values{
    .name = "same-values",
    .shape = Shape::parts,
    .spelling = {.example = "r1c1 r1c2 | r4c4 r5c4"},
    .words = {.meaning = "Lists of cells with the same values hold the same digits, equally often "
                         "and in any order."},
    .check = {.holds = same_values_hold},
    .state = state_same_values,
};

}  // namespace nobodyhome
