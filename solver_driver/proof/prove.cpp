#include <array>
#include <deque>

#include "encoder/base/json_input.hpp"
#include "encoder/base/refuse.hpp"
#include "encoder/base/strings.hpp"
#include "encoder/formats/text/text.hpp"
#include "encoder/rules/catalog.hpp"
#include "solver_driver/files/output.hpp"
#include "solver_driver/proof/certificate.hpp"
#include "solver_driver/proof/evidence.hpp"
#include "solver_driver/queries/solve.hpp"
#include "solver_driver/sat/solver.hpp"

namespace nobodyhome {
namespace {

namespace fs = std::filesystem;
namespace file = certificate_file;

void require_no_foreign_files(const fs::path& folder) {
  std::error_code error;
  if (fs::exists(folder, error) && !fs::is_directory(folder, error))
    refuse("{} is not a folder", printable(folder.native()));
  const bool holds_certificate =
      fs::is_regular_file(folder / file::manifest, error) &&
      Json::parse(read_file(folder / file::manifest, max_puzzle_bytes), nullptr, false)
          .contains("encoding_version");
  for (const char* name :
       {file::puzzle, file::solution, file::formula, file::proof, file::manifest}) {
    if (!holds_certificate && fs::exists(folder / name, error)) {
      refuse("{} exists and is not part of a certificate; choose another folder",
             printable((folder / name).native()));
    }
  }
}

// Makes a folder and its parents, and takes them away again if they stay empty.
class NewFolders {
 public:
  explicit NewFolders(const fs::path& folder) {
    std::error_code error;
    for (fs::path path = folder;
         path.has_relative_path() && !fs::exists(fs::symlink_status(path, error));
         path = path.parent_path()) {
      made_.push_back(path);
    }
    fs::create_directories(folder, error);
    if (error) refuse_file("make the folder", folder.native(), error.value());
  }
  ~NewFolders() {
    std::error_code not_empty;
    for (const fs::path& path : made_) fs::remove(path, not_empty);
  }
  NewFolders(const NewFolders&) = delete;
  NewFolders& operator=(const NewFolders&) = delete;

 private:
  std::vector<fs::path> made_;
};

std::string manifest_for(const Reading& stored, const Verdict& verdict, const Cnf& cnf) {
  Json manifest{{"format_version", certificate_format_version},
                {"encoding_version", encoding_version},
                {"status", name_of(verdict.status)},
                {"size", stored.puzzle.size()},
                {"rules", rule_names(stored.puzzle)},
                {"warnings", stored.warnings},
                {"variables", cnf.variables()},
                {"clauses", cnf.size()},
                {"solver", solver_signature()}};
  for (const Solution& solution : verdict.solutions)
    manifest["solution"] = solution_in_a_line(solution);
  return manifest.dump(2) + '\n';
}

void write_certificate(const Puzzle& puzzle, const Verdict& verdict, const fs::path& folder,
                       const Watch& watch) {
  // The proof must be of the puzzle as `verify` will read it.
  const std::string text = write_text(puzzle);
  const Reading stored = reading("the puzzle as text", [&] { return read_puzzle(text); });
  if (stored.puzzle.clues != puzzle.clues || stored.puzzle.layout != puzzle.layout) {
    throw InternalError("the puzzle changed on its way through the text format");
  }
  const Formula formula = formula_to_refute(stored.puzzle, verdict.solutions);

  const NewFolders folders(folder);
  std::deque<OutputFile> files;
  files.emplace_back(folder / file::puzzle).write(text);
  files.emplace_back(folder / file::solution)
      .write(verdict.solutions.empty() ? std::string(no_solution_text) + '\n'
                                       : write_solution(puzzle.layout, verdict.solutions.front()));
  OutputFile& dimacs = files.emplace_back(folder / file::formula);
  OutputFile& proof = files.emplace_back(folder / file::proof);
  if (!write_evidence(stored.puzzle, formula, dimacs.stream(), proof.stream(), watch)) {
    throw InternalError("the formula for the certificate has a model that the solver missed");
  }
  files.emplace_back(folder / file::manifest).write(manifest_for(stored, verdict, formula.cnf));
  for (OutputFile& output : files) output.finish();
  for (OutputFile& output : files) output.commit();
}

}  // namespace

Verdict prove(const Puzzle& puzzle, const fs::path& folder, const Watch& watch) {
  require_no_foreign_files(folder);
  Verdict verdict = solve(puzzle, watch);
  if (verdict.status != Status::unique && verdict.status != Status::none) return verdict;
  try {
    write_certificate(puzzle, verdict, folder, watch);
  } catch (const Stopped&) {
    verdict.status = Status::unknown;
  }
  return verdict;
}

}  // namespace nobodyhome
