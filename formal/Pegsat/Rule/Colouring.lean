import Pegsat.Basic.Check
import Pegsat.Board
import Pegsat.Question
/-! The mod-3 colourings. Any two colours together hold two cells of every jump, so they keep their parity. -/
namespace Pegsat

/-- The sum of the coordinates, with a minus for each bit of `signs`. The colour is this sum mod 3. -/
def signedSum (signs : Nat) : Cell → Int
  | [] => 0
  | x :: rest => (if signs % 2 = 1 then -x else x) + signedSum (signs / 2) rest

def Question.dimensions (q : Question) : Nat := (q.pegs.headD []).length

def Question.colourings (q : Question) : List Nat :=
  match q.board.lattice? with
  | some .square => (List.range (2 ^ (q.dimensions - 1))).map (2 * ·)
  | some .triangular => [0]
  | _ => []

/-- For each colouring and each colour, the parity of the number of pegs on the other two colours. -/
def colourClass (colourings : List Nat) (pegs : List Cell) : List (List Int) :=
  colourings.map fun signs => [0, 1, 2].map fun colour =>
    total (fun cell => if signedSum signs cell % 3 = colour then 0 else 1) pegs % 2

def residues : Nat → List Cell
  | 0 => [[]]
  | n + 1 => (residues n).flatMap fun rest => [0 :: rest, 1 :: rest, 2 :: rest]

def Colouring.refutes (q : Question) : Bool :=
  let (colourings, start) := (q.colourings, colourClass q.colourings q.pegs)
  let differs pegs := colourClass colourings pegs != start
  !colourings.isEmpty && match q.goal, q.finishes.or (q.board.holes.map (q.pegs ++ ·)) with
    | .exactly cells, _ => differs cells
    | .atMost 1, some cells => cells.all fun cell => differs [cell] || !q.mayEndOn cell
    | .atMost 1, none =>
      q.pegs.all (·.length == q.dimensions) && (residues q.dimensions).all fun cell => differs [cell]
    | _, _ => false

private theorem signedSum_add {signs} {a s : Cell} (h : s.length = a.length) :
    signedSum signs (a + s) = signedSum signs a + signedSum signs s := by
  induction a generalizing s signs <;> cases s <;> simp_all [signedSum]; omega

private theorem signedSum_unit {signs} {s : Cell} (h : (s.map Int.natAbs).sum ≤ 1) :
    (signedSum signs s).natAbs = (s.map Int.natAbs).sum := by
  induction s generalizing signs with
  | nil => rfl
  | cons x s ih =>
    simp only [List.map_cons, List.sum_cons, signedSum] at h ⊢
    have := @ih (signs / 2) (by omega)
    split <;> omega

private theorem signedSum_residue {signs} {c : Cell} :
    signedSum signs (c.map (· % 3)) % 3 = signedSum signs c % 3 := by
  induction c generalizing signs with
  | nil => rfl
  | cons x c ih => have := @ih (signs / 2); simp only [List.map_cons, signedSum]; split <;> omega

private theorem mem_residues (c : Cell) : c.map (· % 3) ∈ residues c.length := by
  induction c with
  | nil => simp [residues]
  | cons x c ih => exact List.mem_flatMap.2 ⟨_, ih, by simp; omega⟩

variable {q : Question} {game : List (Jump Cell)} {last : List Cell}

private theorem steps_change_colour {signs j} (colouring : signs ∈ q.colourings)
    (allowed : q.board.Allows j) :
    ∃ step, step % 3 ≠ 0 ∧ signedSum signs j.over = signedSum signs j.source + step ∧
      signedSum signs j.target = signedSum signs j.over + step := by
  obtain ⟨a, b, c⟩ := j
  unfold Question.colourings at colouring
  split at colouring
  case h_3 => cases colouring
  all_goals
    obtain ⟨s, step, length, rfl, rfl⟩ : (Lines.lattice _).Has _ := Board.lattice?_eq_some.1 ‹_› ▸ allowed.1
    refine ⟨signedSum signs s, ?_, signedSum_add length, signedSum_add (by simp [length])⟩
  · have := signedSum_unit (signs := signs) (Nat.le_of_eq step)
    simp only [Lattice.HasStep] at step; omega
  · clear allowed length; revert s; simp_all [Lattice.HasStep, signedSum]

theorem Leaves.same_class (left : Leaves q.pegs game last)
    (played : IsGame q.board.Allows (pegsOn q.pegs) game) :
    colourClass q.colourings last = colourClass q.colourings q.pegs :=
  List.map_congr_left fun signs colouring => List.map_congr_left fun colour among =>
    left.same_parity fun j h => by
      have ⟨step, _, over, target⟩ := steps_change_colour colouring (played.allowed j h)
      simp at among
      simp only [Jump.cost, target, over]
      generalize signedSum signs j.source = source
      have : step % 3 = 1 ∨ step % 3 = 2 := by omega
      rcases this with _ | _ <;> omega

theorem Colouring.sound (h : Colouring.refutes q) (wf : q.WellFormed) : q.Lost := by
  intro game solved
  simp only [Colouring.refutes, Bool.and_eq_true] at h
  obtain ⟨coloured, h⟩ := h
  split at h
  next goal =>
    have ⟨last, left⟩ := solved.isGame.leaves wf.pegs_nodup
    have left := left.congr wf.goal_nodup (by have := solved.goal; rwa [goal] at this ⊢)
    simp [← left.same_class solved.isGame, goal, Goal.cells] at h
  next cells goal listed =>
    have ⟨c, left, ends⟩ := solved.one_peg wf goal
    suffices c ∈ cells by simpa [left.same_class solved.isGame, ends] using List.all_eq_true.1 h c this
    rcases Option.or_eq_some_iff.1 listed with finishes | ⟨_, bounded⟩
    · simp [Question.mayEndOn, finishes] at ends; exact ends.2
    · obtain ⟨holes, finite, rfl⟩ := Option.map_eq_some_iff.1 bounded
      exact solved.isGame.keeps (property := (· ∈ q.pegs ++ holes)) (by simp +contextual)
        (fun j allowed _ => by simp [allowed.2.2.2 holes finite]) c (by simp [left.position])
  next goal _ =>
    have ⟨c, left, _⟩ := solved.one_peg wf goal
    simp only [Bool.and_eq_true, List.all_eq_true, beq_iff_eq] at h
    have length : c.length = q.dimensions := by
      refine solved.isGame.keeps (property := (·.length = q.dimensions)) (by simpa using h.1)
        (fun ⟨_, _, _⟩ allowed _ => ?_) c (by simp [left.position])
      cases lines : q.board.lines <;> simp [Question.colourings, Board.lattice?, lines] at coloured
      obtain ⟨s, _, _, rfl, rfl⟩ : (Lines.lattice _).Has _ := lines ▸ allowed.1
      simp only [Cell.length_add] at *; omega
    have := h.2 _ (length ▸ mem_residues c)
    simp [← left.same_class solved.isGame] at this
    simp [colourClass, signedSum_residue] at this
  next => cases h

end Pegsat
