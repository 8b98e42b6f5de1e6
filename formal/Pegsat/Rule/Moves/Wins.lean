import Pegsat.Rule.Moves.Runs
import Pegsat.Rule.Search.Canonical
/-! Positions from which some whole moves reach the goal. Their images are such positions too. -/
namespace Pegsat.MoveSearch
open Search

structure WinsBy (i : Instance) (p : Position Nat) (paid : List (List (Jump Nat))) : Prop where
  areMoves : ∀ move ∈ paid, IsMove move
  isGame : IsGame (· ∈ i.jumps) p paid.flatten
  goal : i.goal.Has (after p paid.flatten)

def Wins (i : Instance) (x most : Nat) : Prop := ∃ paid, WinsBy i x.testBit paid ∧ paid.length ≤ most

variable {i : Instance} {p : Position Nat} {x most : Nat} {game move : List (Jump Nat)}
  {paid : List (List (Jump Nat))} {maps : List (Array Nat)}

theorem WinsBy.tail (h : WinsBy i p (move :: paid)) :
    IsMove move ∧ IsGame (· ∈ i.jumps) p move ∧ WinsBy i (after p move) paid :=
  have ⟨now, later⟩ := isGame_append.1 h.isGame
  ⟨h.areMoves _ List.mem_cons_self, now, fun _ mem => h.areMoves _ (.tail _ mem), later, by simpa using h.goal⟩

theorem WinsBy.some_jump (h : WinsBy i p paid) (some : paid ≠ []) : paid.flatten ≠ [] :=
  have ⟨move, mem⟩ := List.exists_mem_of_ne_nil _ some
  List.flatten_ne_nil_iff.2 ⟨move, mem, (h.areMoves move mem).1⟩

/-- A peg outside the instance would stay there to the end. -/
theorem peg_inside (wf : i.WellFormed) (played : IsGame (· ∈ i.jumps) p game) (goal : i.goal.Has (after p game))
    (c) (peg : p c) : c < i.cells.size := by
  induction game generalizing p with
  | nil => exact wf.goal_lt c (List.mem_append.2 (goal.allowed c peg))
  | cons j rest ih =>
    by_cases touched : c ∈ j.cells
    · exact wf.jumps_lt j played.1 c touched
    · exact ih played.2.2 goal ((Jump.play_of_notMem touched).trans peg)

private theorem nodup_pegs (wf : i.WellFormed) : (i.goal.pegs p).Nodup :=
  wf.goal_nodup.sublist (List.filter_sublist.append_left _)

theorem leaves_goal (wf : i.WellFormed) (played : IsGame (· ∈ i.jumps) x.testBit game)
    (goal : i.goal.Has (after x.testBit game)) :
    Leaves ((Layout.of i).pegs x) game (i.goal.pegs (after x.testBit game)) := by
  have same : pegsOn ((Layout.of i).pegs x) = x.testBit :=
    funext fun c => Bool.eq_iff_iff.2 (by simpa using peg_inside wf played goal c)
  have ⟨_, left⟩ := (same ▸ played : IsGame _ (pegsOn _) game).leaves (by
    rw [Layout.pegs_eq, (List.reverse_perm _).nodup_iff]
    exact List.filter_sublist.nodup (List.nodup_range' 1))
  exact left.congr (nodup_pegs wf) (by rw [same]; exact goal.eq_pegsOn)

private theorem goal_image {f q} (g : IsGroup i maps) (wf : i.WellFormed) (mem : f ∈ group maps)
    (image : IsImage f (· < i.cells.size) p q) (goal : i.goal.Has p) : i.goal.Has q := by
  have ⟨back, back_mem, undoes⟩ := g.inverse f mem
  have keeps := g.keeps f mem
  have required c (h : c ∈ i.goal.required) : q c := (image.pegs c).2
    ⟨_, goal.required _ ((g.keeps back back_mem).required c h), (undoes c (wf.goal_lt c (by simp [h]))).2⟩
  have allowed d (h : q d) : d ∈ i.goal.required ∨ d ∈ i.goal.optional :=
    have ⟨c, peg, same⟩ := (image.pegs d).1 h
    same ▸ (goal.allowed c peg).imp (keeps.required c) (keeps.optional c)
  have ours c : c ∈ i.goal.pegs p ↔ p c := by rw [← pegsOn_eq_true, ← goal.eq_pegsOn]
  have theirs c : c ∈ i.goal.pegs q ↔ q c := by
    have := required c
    have := allowed c
    simp only [Family.pegs, List.mem_append, List.mem_filter]; grind only
  have same : ((i.goal.pegs p).map f).Perm (i.goal.pegs q) :=
    (List.perm_ext_iff_of_nodup (List.pairwise_map.2 <| (nodup_pegs wf).imp_of_mem fun a b =>
      mt (g.injective mem _ _ (image.inside _ ((ours _).1 a)) (image.inside _ ((ours _).1 b))))
      (nodup_pegs wf)).2 fun c => by simp only [List.mem_map, ours, theirs, image.pegs]
  have length := (List.length_map f).symm.trans same.length_eq
  exact ⟨required, allowed, length ▸ goal.least, length ▸ goal.most⟩

theorem Wins.canonical (h : Wins i x most) (g : IsGroup i maps) (wf : i.WellFormed) :
    Wins i (canonical (.of i) maps x) most := by
  rw [canonical_eq]
  obtain same | image := List.mem_cons.1 (earliest_spec (Layout.of i).higherWords x _).1
  · rwa [same]
  obtain ⟨map, listed, same⟩ := List.mem_map.1 image
  have mem : Search.move map ∈ group maps := .tail _ (List.mem_map_of_mem listed)
  rw [← same]
  generalize Search.move map = f at mem
  have ⟨paid, won, few⟩ := h
  have inside := peg_inside wf won.isGame won.goal
  have ⟨played, image⟩ := won.isGame.map (q := (bitsOf f ((Layout.of i).pegs x)).testBit)
    ⟨inside, fun d => by simp; grind only⟩ (g.injective mem) fun j allowed =>
      ⟨wf.jumps_lt j allowed _ (by simp [Jump.cells]), (g.keeps f mem).jumps j allowed⟩
  rw [List.map_flatten] at played image
  refine ⟨_, ⟨List.forall_mem_map.2 fun move among => ?_, played, goal_image g wf mem image won.goal⟩, by simpa⟩
  have ⟨_, _, run⟩ := won.areMoves move among
  exact ⟨by simpa, _, run.map f⟩

end Pegsat.MoveSearch
