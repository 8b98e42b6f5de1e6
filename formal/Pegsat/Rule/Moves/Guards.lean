import Pegsat.Rule.Moves.Region
import Pegsat.Rule.Moves.Wins
import Pegsat.Rule.Pagoda
/-! Two lower bounds on the moves that a position needs: its full regions, and its weight under a guard. -/
namespace Pegsat.MoveSearch
open Search

structure Region where
  cells : List Nat
  mask : Nat
  same : mask = bitsOf id cells

def Region.of (cells : List Nat) : Region := ⟨cells, bitsOf id cells, rfl⟩

@[inline] def Region.isFull (region : Region) (x : Nat) : Bool := x &&& region.mask == region.mask

/-- Full regions that share no cell, taken greedily. -/
def fullApart (free : Nat) : List Region → List (List Nat)
  | [] => []
  | region :: rest =>
    if region.isFull free then region.cells :: fullApart (without free region.mask) rest else fullApart free rest

/-- `total`, without a list in between. -/
@[inline] def sumOf {α} (weight : α → Int) (items : List α) : Int := items.foldl (· + weight ·) 0

structure Guard where
  cells : Weights
  regions : List (Region × Nat)
  /-- The weight of the heaviest goal position. -/
  goal : Int

def Guard.of (i : Instance) (regions : List Region) (guard : MoveGuard) : Guard :=
  ⟨guard.cells, (regions.zip guard.regions).filter (·.2 != 0), -(i.goal.lightest (-guard.cells.at ·)).getD 0⟩

@[inline] def Guard.bonus (guard : Guard) (counts : Region → Bool) : Int :=
  sumOf (fun region => if counts region.1 then region.2 else 0) guard.regions

/-- What the remaining moves must take away from the position `x`, whose pegs are listed. -/
def Guard.margin (guard : Guard) (x : Nat) (pegs : List Nat) : Int :=
  sumOf guard.cells.at pegs + guard.bonus (·.isFull x) - guard.goal

structure Guard.IsValid (i : Instance) (unit : Nat) (guard : Guard) : Prop where
  regions : ∀ region ∈ guard.regions, IsRegion i region.1.cells
  goal : ∀ p, i.goal.Has p → total guard.cells.at (i.goal.pegs p) ≤ guard.goal
  falls : ∀ start run, run ≠ [] → IsRun start run → (∀ j ∈ run, j ∈ i.jumps) → (run.map (·.over)).Nodup →
    guard.bonus (start ∈ ·.cells) + total (Jump.cost guard.cells.at) run ≤ unit

variable {i : Instance} {x unit : Nat} {regions : List Region} {paid : List (List (Jump Nat))} {guard : Guard}

theorem sumOf_eq {α} {weight : α → Int} {items} : sumOf weight items = total weight items := by
  suffices ∀ sum, items.foldl (· + weight ·) sum = sum + total weight items by simpa [sumOf] using this 0
  induction items <;> simp_all [Int.add_assoc]

theorem Region.full_of {region : Region} (h : region.isFull x) : IsFull x.testBit region.cells := by
  intro c inside
  simpa [region.same, inside] using congrArg (·.testBit c) (beq_iff_eq.1 h)

private theorem fullApart_spec : AreApart (fullApart x regions) ∧
    ∀ cells ∈ fullApart x regions, IsFull x.testBit cells ∧ ∃ region ∈ regions, region.cells = cells := by
  fun_induction fullApart
  next => simp [AreApart]
  next region _ full ih =>
    have later cells mem c inside := (ih.2 cells mem).1 c inside
    simp only [testBit_without, Bool.and_eq_true] at later
    refine ⟨.cons (fun cells mem c ours theirs => ?_) ih.1, List.forall_mem_cons.2
      ⟨⟨Region.full_of full, _, List.mem_cons_self, rfl⟩, fun cells mem =>
        ⟨fun c inside => (later cells mem c inside).1, (ih.2 cells mem).2.imp fun _ => And.imp_left (.tail _)⟩⟩⟩
    simpa [region.same, ours] using (later cells mem c theirs).2
  next ih => exact ⟨ih.1, fun cells mem => (ih.2 cells mem).imp_right (·.imp fun _ => And.imp_left (.tail _))⟩

theorem WinsBy.fullApart_le (won : WinsBy i x.testBit paid) (some : paid ≠ [])
    (valid : ∀ region ∈ regions, IsRegion i region.cells) : (fullApart x regions).length ≤ paid.length :=
  fullApart_spec.1.length_le fun _ mem => by
    obtain ⟨full, region, listed, rfl⟩ := fullApart_spec.2 _ mem
    have isRegion := valid region listed
    exact full.begun won.isGame (isRegion.closed.subset won.isGame.allowed) won.areMoves
      (isRegion.left full won.isGame won.goal (won.some_jump some))

theorem Guard.goal_of {listed p} (h : i.goal.Has p) :
    total (Guard.of i regions listed).cells.at (i.goal.pegs p) ≤ (Guard.of i regions listed).goal := by
  have ⟨least, lightest, le⟩ := h.lightest (-listed.cells.at ·)
  have negated (l : List Nat) : total (-listed.cells.at ·) l = -total listed.cells.at l := by
    induction l <;> simp_all; omega
  simp only [Guard.of, lightest, negated, Option.getD_some] at le ⊢; omega

private theorem Guard.bonus_le {a b c : Region → Bool}
    (h : ∀ region ∈ guard.regions, a region.1 → b region.1 ∨ c region.1) :
    guard.bonus a ≤ guard.bonus b + guard.bonus c := by
  simp only [Guard.bonus, sumOf_eq]
  generalize guard.regions = all at h
  induction all with
  | nil => simp
  | cons region rest ih =>
    have ⟨first, others⟩ := List.forall_mem_cons.1 h
    have := ih others
    simp only [total_cons]; clear h ih others; grind

/-- A full region is either begun in by the next move, or is still full after it, with more moves to come. -/
private theorem WinsBy.falls {p counts} (won : WinsBy i p paid) (valid : guard.IsValid i unit)
    (full : ∀ region, counts region = true → paid ≠ [] ∧ IsFull p region.cells) :
    guard.bonus counts + total (Jump.cost guard.cells.at) paid.flatten ≤ (unit * paid.length : Nat) := by
  induction paid generalizing p counts with
  | nil =>
    have none region : counts region = false := Bool.eq_false_iff.2 fun h => (full region h).1 rfl
    simp [Guard.bonus, sumOf_eq, none, total_const]
  | cons move rest ih =>
    have ⟨⟨jumps, start, run⟩, played, later⟩ := won.tail
    have first := valid.falls start move jumps run played.allowed (run.overs_nodup played)
    have others := @ih _ (fun region => !rest.isEmpty && region.cells.all (after p move)) later
      fun _ h => by simpa [IsFull] using h
    have := @Guard.bonus_le guard counts (start ∈ ·.cells)
      (fun region => !rest.isEmpty && region.cells.all (after p move)) fun region listed counted => by
        refine Decidable.or_iff_not_imp_left.2 fun outside => ?_
        have isRegion := valid.regions region listed
        have full := (full _ counted).2
        have ⟨stays, passes⟩ := full.passed played (isRegion.closed.subset played.allowed)
          (fun ⟨j, head, inside⟩ => by
            obtain ⟨_, rfl⟩ := List.head?_eq_some_iff.1 head
            exact outside (decide_eq_true (run.1 ▸ inside))) (.inr ⟨_, run⟩)
        have ⟨j, mem, inside⟩ := isRegion.left full won.isGame won.goal (won.some_jump nofun)
        have : rest ≠ [] := by rintro rfl; exact passes j (by simpa using mem) inside
        simpa [this, IsFull] using stays
    simp only [List.flatten_cons, total_append, List.length_cons, Nat.mul_succ]; omega

theorem WinsBy.margin_le (won : WinsBy i x.testBit paid) (some : paid ≠ []) (wf : i.WellFormed)
    (valid : guard.IsValid i unit) : guard.margin x ((Layout.of i).pegs x) ≤ (unit * paid.length : Nat) := by
  have := won.falls (counts := (·.isFull x)) valid fun _ full => ⟨some, Region.full_of full⟩
  have := (leaves_goal wf won.isGame won.goal).total guard.cells.at
  have := valid.goal _ won.goal
  rw [Guard.margin, sumOf_eq]; omega

end Pegsat.MoveSearch
