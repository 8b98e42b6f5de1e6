/-! Literals and formulas. -/
namespace Pegsat.Refutation

/-- Twice a variable, plus 1 if it is negated. The variable 0 is the constant true. -/
structure Lit where
  code : Nat
  deriving DecidableEq

abbrev Assignment := Nat → Bool

namespace Lit

def yes : Lit := ⟨0⟩
def no : Lit := ⟨1⟩
@[inline] def var (l : Lit) : Nat := l.code / 2
@[inline] def isPositive (l : Lit) : Bool := l.code % 2 == 0
instance : Neg Lit := ⟨fun l => ⟨if l.isPositive then l.code + 1 else l.code - 1⟩⟩

def holds (a : Assignment) (l : Lit) : Bool := (l.var == 0 || a l.var) == l.isPositive

/-- An entry of a table, with the constant false past its end. -/
@[inline] def get (table : Array Lit) (index : Nat) : Lit := table.getD index no

variable {a b : Assignment} {l : Lit}

@[simp] theorem holds_yes : yes.holds a = true := rfl
@[simp] theorem holds_no : no.holds a = false := rfl

@[simp] theorem holds_neg : (-l).holds a = !l.holds a := by
  have : (-l).var = l.var ∧ (-l).isPositive = !l.isPositive := by
    simp only [Neg.neg, var, isPositive]; grind
  rw [holds, holds, this.1, this.2]
  cases l.isPositive <;> simp

theorem var_ne_zero (holds : l.holds a) (proper : l ≠ yes) : l.var ≠ 0 := by
  cases l; simp only [Lit.holds, var, isPositive, yes] at *; grind

end Lit

/-- The two give the same values to the variables up to `n`. -/
def Agree (n : Nat) (a b : Assignment) : Prop := ∀ v ≤ n, a v = b v

theorem Agree.trans {n m a b c} (first : Agree n a b) (second : Agree m b c) (le : n ≤ m) : Agree n a c :=
  fun v h => (first v h).trans (second v (Nat.le_trans h le))

theorem Agree.holds {n a b} {l : Lit} (h : Agree n a b) (old : l.var ≤ n) : l.holds a = l.holds b := by
  rw [Lit.holds, Lit.holds, h _ old]

/-- Its variables are numbered from 1. -/
structure Formula where
  variables : Nat
  clauses : Array (List Lit)

def Formula.Holds (f : Formula) (a : Assignment) : Prop :=
  ∀ clause ∈ f.clauses, ∃ l ∈ clause, l.var ≠ 0 ∧ l.holds a

/-- Adds a clause without its constants. An empty one is written as x and ¬x, for a new variable x. -/
def Formula.add (f : Formula) (clause : List Lit) : Formula :=
  if Lit.yes ∈ clause then f else
    match clause.filter (· ≠ Lit.no) with
    | [] =>
      let x : Lit := ⟨2 * (f.variables + 1)⟩
      ⟨f.variables + 1, (f.clauses.push [x]).push [-x]⟩
    | clause => ⟨f.variables, f.clauses.push clause⟩

theorem Formula.variables_add (f : Formula) (clause) : f.variables ≤ (f.add clause).variables := by
  fun_cases Formula.add <;> simp

theorem Formula.Holds.add {f : Formula} {a clause} (h : f.Holds a) (holds : clause.any (Lit.holds a)) :
    (f.add clause).Holds a := by
  have ⟨l, mem, holds⟩ := List.any_eq_true.1 holds
  have kept : l ∈ clause.filter (· ≠ Lit.no) := List.mem_filter.2 ⟨mem, by grind [Lit.holds_no]⟩
  unfold Formula.add
  split
  · exact h
  split
  next empty => rw [empty] at kept; cases kept
  next =>
    intro other added
    rcases Array.mem_push.1 added with old | rfl
    · exact h _ old
    · exact ⟨l, kept, Lit.var_ne_zero holds (by grind), holds⟩

end Pegsat.Refutation
