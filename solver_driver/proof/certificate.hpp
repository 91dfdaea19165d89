#pragma once

#include <string>
#include <vector>

#include "encoder/base/cancellation.hpp"
#include "encoder/base/streams.hpp"
#include "encoder/formats/read.hpp"
#include "encoder/model/passes.hpp"
#include "nobodyhome/verdict.hpp"

namespace nobodyhome {

/// The version of a certificate's files and their meaning, apart from the encoding.
/// Version 2 added `digits_only` and version 3 `passes`. Each is written only for certificates that
/// need it.
inline constexpr int certificate_format_version = 3;

namespace certificate_file {
inline constexpr const char* puzzle = "puzzle.txt";
inline constexpr const char* solution = "solution.txt";
inline constexpr const char* formula = "formula.cnf";
inline constexpr const char* proof = "proof.drat";
inline constexpr const char* manifest = "manifest.json";
}  // namespace certificate_file

/// What solution.txt holds when there is none.
inline constexpr std::string_view no_solution_text = "no solution";

struct Proof {
  Verdict verdict;
  /// The passes whose clauses the formula has, beyond those of `encode`.
  std::vector<std::string> passes{};
};

/// Solves the puzzle and, if it is unique or has no solution, writes its certificate into the
/// store. The formula has those of the allowed passes that it needs. Throws InputError.
Proof prove(const Reading& source, Store& store, const Cancellation& cancellation = {},
            Passes allowed = Passes::all());

struct Verification {
  bool verified = false;
  /// Unknown unless verified.
  Verdict verdict{};
  /// Why it is not verified.
  std::string reason{};
  /// As stored, if it could be read.
  std::optional<Puzzle> puzzle{};
  Diagnostics warnings{};
  /// The formula was of another encoding, so the puzzle was proved again.
  bool proved_afresh = false;
  /// As in a Proof, for the one that the verdict rests on.
  std::vector<std::string> passes{};
};

/// Trusts none of the files. Throws InputError if one cannot be read or the format is newer than
/// this program, and Stopped.
Verification verify(Store& store, const Cancellation& cancellation = {});

}  // namespace nobodyhome
