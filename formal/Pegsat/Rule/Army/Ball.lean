import Pegsat.Numbering
import Pegsat.Rule.Army.Soldiers
import Pegsat.Rule.Counts
/-! No smaller army succeeds: a tree of counts about the jumps that land in a ball around the target. -/
namespace Pegsat.Army

/-- Cells around the target. Those that are `near` form the ball, and the others its rim. -/
structure Ball where
  numbering : Numbering
  near : Cell → Bool

def Ball.around (kind : Lattice) (row radius : Nat) : Ball :=
  let offsets := (List.range (2 * radius + 5)).map fun (k : Nat) => (k - radius - 2 : Int)
  let square : List Cell := offsets.flatMap fun y => offsets.map fun x => [x, y - row]
  ⟨.of (square.filter (kind.distance (target row) · ≤ radius + 2)), (kind.distance (target row) · ≤ radius)⟩

def Ball.has (b : Ball) (cell : Cell) : Bool := b.numbering.has cell && b.near cell

def Ball.instance (b : Ball) (lines : Lines) : Instance :=
  let whole := b.numbering.pose { board := ⟨lines, none⟩, pegs := [], goal := .atMost 1, maxJumps := none }
  { whole with jumps := whole.jumps.filter fun j => b.near (b.numbering.cell j.target) }

/-- The most that some soldiers can weigh: one on each cell of the ball, or many on the rim. -/
def Ball.heaviest (b : Ball) (soldiers : Nat) (weight : Cell → Int) : Int :=
  let cells := b.numbering.cells.toList
  let onRim := ((cells.filter (!b.near ·)).map weight).foldr max 0
  let posts := cells.filter fun cell => b.near cell && 0 ≤ cell.getD 1 0
  onRim * soldiers - leastTotal (sortedBy (· ≤ ·) (posts.map (onRim - weight ·))) 0 soldiers

/-- Checks that no army of at most `soldiers` pegs reaches the row. -/
def Ball.check (b : Ball) (kind : Lattice) (row soldiers : Nat) (nodes : List Count) : Check Unit := do
  let (n, i) := (b.numbering, b.instance (.lattice kind))
  let isClosed cell := ((Lines.lattice kind).jumpsFrom cell).all (·.cells.all n.has)
  require (n.isExact && areDistinct n.cells.toList && rises (i.jumps.map n.rank) && b.has (target row) &&
    (n.cells.toList.filter b.near).all isClosed) "the ball is malformed"
  let slack (weights : Weights) :=
    b.heaviest soldiers (weights.at <| n.number ·) - weights.at (n.number (target row))
  Counts.checkAgainst i slack nodes

variable {b : Ball} {allows : Jump Cell → Prop} {pegs leaves : List Cell}

/-- The leaves of a tree of jumps: different pegs in the ball, and any cells of the rim. -/
private structure Ball.Leaves (b : Ball) (pegs leaves : List Cell) : Prop where
  few : leaves.length ≤ pegs.length
  known : ∀ c ∈ leaves, b.numbering.has c
  distinct : (leaves.filter b.near).Nodup
  pegs : ∀ c ∈ leaves, b.near c → c ∈ pegs

/-- Follows the peg on the target back through the game, but not beyond the rim. -/
private theorem Ball.tree {game goal} (played : IsGame allows (pegsOn pegs) game) (distinct : pegs.Nodup)
    (reached : after (pegsOn pegs) game goal) (inside : b.has goal)
    (closed : ∀ j, allows j → b.has j.target → ∀ c ∈ j.cells, b.numbering.has c) :
    ∃ (used : List (Jump Cell)) (leaves : List Cell), b.Leaves pegs leaves ∧
      (∀ j ∈ used, allows j ∧ j.target ≠ j.source ∧ b.has j.target) ∧
      ∀ weight, total (Jump.cost weight) used + weight goal = total weight leaves := by
  induction game generalizing pegs with
  | nil =>
    simp [Ball.has] at reached inside
    exact ⟨[], [goal],
      ⟨List.length_pos_of_mem reached, by simp [inside], by simp [inside], by simp [reached]⟩,
      nofun, by simp⟩
  | cons j rest ih =>
    obtain ⟨allowed, legal, later⟩ := played
    have step := Jump.pegsOn_playOn (j := j) distinct
    obtain ⟨used, leaves, ⟨few, known, nodup, among⟩, jumps, sum⟩ :=
      ih (step ▸ later) (Jump.nodup_playOn distinct legal) (step ▸ reached)
    have count := Jump.total_playOn (weight := fun _ => 1) legal
    simp only [total_const, Jump.cost] at count
    simp only [← pegsOn_eq_true (holes := j.playOn pegs), step, Jump.play_eq_true] at among
    simp only [Jump.IsLegal, pegsOn_eq_true] at legal among
    by_cases needed : j.target ∈ leaves ∧ b.near j.target
    · have lands : b.has j.target := by simp [Ball.has, known, needed]
      have cells := closed j allowed lands
      obtain ⟨left, right, rfl⟩ := List.append_of_mem needed.1
      simp only [Jump.cells] at cells
      refine ⟨j :: used, j.source :: j.over :: (left ++ right), ⟨by grind, by grind, by grind, by grind⟩,
        List.forall_mem_cons.2 ⟨⟨allowed, by grind, lands⟩, jumps⟩, fun weight => ?_⟩
      have := sum weight
      simp only [total_cons, total_append] at this ⊢; rw [Jump.cost]; omega
    · exact ⟨used, leaves, ⟨by omega, known, nodup, by grind⟩, jumps, sum⟩

private theorem le_greatest {numbers : List Int} {w} (h : w ∈ 0 :: numbers) : w ≤ numbers.foldr max 0 := by
  induction numbers <;> grind

private theorem Ball.Leaves.weigh {soldiers} (h : b.Leaves pegs leaves) (few : pegs.length ≤ soldiers)
    (exact : b.numbering.isExact) (distinct : b.numbering.cells.toList.Nodup)
    (behind : ∀ c ∈ pegs, 0 ≤ c.getD 1 0) (weight : Cell → Int) :
    total weight leaves ≤ b.heaviest soldiers weight := by
  obtain ⟨short, known, nodup, among⟩ := h
  simp only [Numbering.has_iff exact, ← Array.mem_toList_iff] at known
  simp only [Ball.heaviest]
  generalize b.numbering.cells.toList = cells at *
  have bound := @le_greatest ((cells.filter (!b.near ·)).map weight)
  generalize List.foldr max (0 : Int) _ = onRim at *
  have split : total weight leaves + total (onRim - weight ·) (leaves.filter b.near) ≤
      onRim * leaves.length := by
    clear short nodup among
    induction leaves with
    | nil => simp
    | cons c rest ih =>
      have := ih (by grind)
      have : b.near c = false → weight c ≤ onRim := fun _ => bound (by grind)
      cases near : b.near c <;> simp [near, Int.mul_add] at * <;> omega
  let posts := cells.filter fun cell => b.near cell && 0 ≤ cell.getD 1 0
  have same : (posts.filter (· ∈ leaves)).Perm (leaves.filter b.near) :=
    (List.perm_ext_iff_of_nodup (distinct.sublist (List.filter_sublist.trans List.filter_sublist)) nodup).2
      fun c => by simp only [List.mem_filter]; grind
  have length := same.length_eq
  have := List.length_filter_le b.near leaves
  have least := leastTotal_sorted_le (items := posts) (most := soldiers) (onRim - weight ·)
    (List.filter_sublist (p := (· ∈ leaves))) (Nat.zero_le _) (by omega)
  rw [total_perm same] at least
  have := @Int.mul_le_mul_of_nonneg_left leaves.length soldiers onRim (by omega) (bound (by simp))
  simp only [posts] at least; omega

theorem Ball.sound {kind row soldiers nodes} (h : b.check kind row soldiers nodes = .ok ())
    (reaches : Reaches kind row pegs) : soldiers < pegs.length := Decidable.by_contra fun few => by
  simp only [Ball.check, bind_ok, require_ok, exists_unit, Bool.and_eq_true] at h
  obtain ⟨⟨⟨⟨⟨exact, distinct⟩, jumps⟩, inside⟩, closed⟩, counts⟩ := h
  have ⟨game, played, covers, _⟩ := reaches.wins
  replace closed (j : Jump Cell) (line : (Lines.lattice kind).Has j) (lands : b.has j.target) :
      ∀ c ∈ j.cells, b.numbering.has c := by
    simp only [Ball.has, Bool.and_eq_true, Numbering.has_iff exact] at lands
    have := List.all_eq_true.1 (List.all_eq_true.1 closed j.target (by simp [lands])) j.reversed
      (Lines.mem_jumpsFrom.2 ⟨line.reversed, rfl⟩)
    simp_all [Jump.cells, Jump.reversed]
  have ⟨used, leaves, tree, lands, sum⟩ := Ball.tree (allows := (Lines.lattice kind).Has)
    (played.mono fun _ _ => And.left) reaches.distinct (covers _ List.mem_cons_self) inside closed
  refine Counts.checkAgainst_sound (game := used.map (·.map b.numbering.number)) counts
    ⟨List.Pairwise.of_map _ (fun _ _ ne eq => ne (congrArg _ eq)) (nodup_of_rises jumps),
      List.forall_mem_map.2 fun j among => ?_, fun weights => ?_⟩
  · have ⟨line, ne, lands⟩ := lands j among
    refine List.mem_filter.2 ⟨(Numbering.mem_playable exact).2 ⟨j, ⟨line, ne, closed j line lands⟩, rfl⟩, ?_⟩
    simp only [Ball.has, Bool.and_eq_true] at lands
    simp [Jump.map, (Numbering.cell_number lands.1).2, lands.2]
  · have := tree.weigh (soldiers := soldiers) (Nat.le_of_not_lt few) exact (nodup_of_areDistinct distinct)
      (fun c h => by obtain ⟨_, _, rfl, behind⟩ := reaches.behind c h; exact behind)
      (weights.at <| b.numbering.number ·)
    have := sum (weights.at <| b.numbering.number ·)
    rw [total, List.map_map]
    change total (Jump.cost (weights.at <| b.numbering.number ·)) used ≤ _
    omega

end Pegsat.Army
