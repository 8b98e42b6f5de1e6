import Std.Tactic.BVDecide.LRAT.Checker
import Pegsat.Rule.Refutation.Event
import Pegsat.Rule.Refutation.Lrat
import Pegsat.Rule.Refutation.Move
/-! A refutation: any solution would satisfy the formula, and Lean's LRAT checker finds that nothing does. -/
namespace Pegsat.Refutation
open Std.Sat Std.Tactic.BVDecide

/-- Lean numbers the variables of a formula from 0, and those of an LRAT proof from 1. -/
def Formula.toCnf (f : Formula) : CNF Nat := ⟨f.clauses.map (·.map fun l => (l.var - 1, l.isPositive))⟩

theorem Formula.Holds.not_unsat {f : Formula} {a} (h : f.Holds a) : ¬ f.toCnf.Unsat := by
  refine fun unsat => Bool.false_ne_true ((unsat (a <| · + 1)).symm.trans ?_)
  simp only [CNF.eval, toCnf, Array.all_eq_true', Array.forall_mem_map, CNF.Clause.eval, List.any_map]
  intro clause mem
  have ⟨l, mem, proper, holds⟩ := h clause mem
  exact List.any_eq_true.2 ⟨l, mem, by simp only [Lit.holds, Function.comp] at holds ⊢; grind⟩

def formula? (i : Instance) : Encoding → Option Formula
  | .sequential => (sequential i (startingPegs i)).formula?
  | .parallel => (parallel i (startingPegs i)).formula?
  | .event => (event i).formula?
  | .move => (Move.encode i (startingPegs i)).formula?

theorem complete {i : Instance} {encoding f game} (built : formula? i encoding = some f) (wf : i.WellFormed)
    (solved : i.IsSolvedBy game) : ∃ a, f.Holds a := by
  cases encoding with
  | sequential =>
    have ⟨_, h⟩ := sequential_complete wf solved
    exact Build.Ensures.has_model (h · _ shows_start) built
  | parallel =>
    have ⟨_, h⟩ := parallel_complete wf solved
    exact Build.Ensures.has_model (h · _ shows_start) built
  | event => exact Build.Ensures.has_model (event_complete wf solved) built
  | move =>
    have ⟨_, h⟩ := Move.complete wf solved
    exact Build.Ensures.has_model (h · _ shows_start) built

def refute (lrat : Numbers) : Option Formula → Check Unit
  | none => throw (.declined s!"a formula of more than {mostClauses} clauses")
  | some f => do
    let steps ← Lrat.read f lrat
    require (LRAT.check steps f.toCnf) "Lean's LRAT checker refuses the refutation"

theorem refute_sound {lrat formula} (h : refute lrat formula = .ok ())
    (complete : ∀ f, formula = some f → ∃ a, f.Holds a) : False := by
  cases formula <;> simp [refute] at h
  have ⟨_, _, refuted⟩ := h
  have ⟨_, model⟩ := complete _ rfl
  exact model.not_unsat (LRAT.check_sound _ _ refuted)

def check (i : Instance) (encoding : Encoding) (lrat : Numbers) : Check Unit := refute lrat (formula? i encoding)

theorem sound {i encoding lrat} (h : check i encoding lrat = .ok ()) (wf : i.WellFormed) : i.Lost :=
  fun _ solved => refute_sound h fun _ built => complete built wf solved

end Pegsat.Refutation
