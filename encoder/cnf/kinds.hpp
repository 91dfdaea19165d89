#pragma once

#include "encoder/cnf/lowering.hpp"

// The clauses of each kind of constraint and definition. They bind under the formula's conditions.

namespace nobodyhome {

/// Whether the constraint is to hold or to fail.
enum class Sense { holds, fails };

void lower_kind(Lowering& lowering, const AnyOf& any, Sense sense);
void lower_kind(Lowering& lowering, const AllOf& all, Sense sense);
void lower_kind(Lowering& lowering, const Count& count, Sense sense);
void lower_kind(Lowering& lowering, const AllDifferent& different, Sense sense);
void lower_kind(Lowering& lowering, const Linear& linear, Sense sense);
void lower_kind(Lowering& lowering, const Relation& relation, Sense sense);
void lower_kind(Lowering& lowering, const Table& table, Sense sense);
void lower_kind(Lowering& lowering, const Automaton& automaton, Sense sense);
void lower_kind(Lowering& lowering, const Element& element, Sense sense);
void lower_kind(Lowering& lowering, const Connected& connected, Sense sense);

/// A defined variable, in whichever encoding comes more easily.
using Defined = std::variant<Choices, Integer>;

Defined lower_definition(Lowering& lowering, const TruthOf& definition);
Defined lower_definition(Lowering& lowering, const FunctionOf& definition);
Defined lower_definition(Lowering& lowering, const SumOf& definition);
Defined lower_definition(Lowering& lowering, const ExtremeOf& definition);
Defined lower_definition(Lowering& lowering, const FirstOf& definition);
Defined lower_definition(Lowering& lowering, const UseOf& definition);
Defined lower_definition(Lowering& lowering, const ChoiceOf& definition);

inline Choices choices_of_truth(Literal literal) { return {{0, ~literal}, {1, literal}}; }

/// The values of the columns are one of the rows, each of which gives a place in each column.
void require_one_row(Cnf& cnf, const std::vector<Choices>& columns,
                     const std::vector<std::vector<int>>& rows);

/// The automaton accepts these steps, in the place of its variables.
void require_run(Cnf& cnf, std::vector<Choices> steps, const Automaton& automaton);

/// For a relation of three variables or more.
void lower_as_a_diagram(Lowering& lowering, const Relation& relation, Sense sense);

/// The sum of sorted variables that all differ. Its clauses must bind under no condition.
Integer sum_of_different(Lowering& lowering, const Vars& group);

/// Different values from `least` up, which `used` marks, add up to `total`; `how_many` is their
/// number.
void require_set_with_sum(Cnf& cnf, Clause used, int least, const Choices& how_many, int total);

}  // namespace nobodyhome
