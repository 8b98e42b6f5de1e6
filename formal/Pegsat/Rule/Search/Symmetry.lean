import Pegsat.Basic.Sorting
import Pegsat.Rule.Search.Solution
/-! The symmetries of an instance take solutions to solutions. -/
namespace Pegsat.Search

@[inline] def move (map : Array Nat) (cell : Nat) : Nat := map.getD cell 0

def group (maps : List (Array Nat)) : List (Nat → Nat) := id :: maps.map move

def keepsCells (f : Nat → Nat) (cells : List Nat) : Bool :=
  let all := bitsOf id cells
  cells.all fun c => all.testBit (f c)

def keepsJumps (i : Instance) (f : Nat → Nat) (jumps : List (Jump Nat)) : Bool :=
  let table := byCell i.cells.size Jump.source jumps
  jumps.all fun j => (table.getD (f j.source) []).contains (j.map f)

def checkSymmetries (i : Instance) (maps : List (Array Nat)) : Check Unit := do
  let cells := List.range i.cells.size
  require (maps.length < 48) "a search has over 48 symmetries"
  requireEach maps fun map => do
    require (sortedBy (· ≤ ·) map.toList == cells) "a symmetry is not a permutation of the cells"
    require (i.postponed.isEmpty && [i.start, i.goal.required, i.goal.optional].all (keepsCells (move map)) &&
      keepsJumps i (move map) i.jumps && i.openings.all (keepsJumps i (move map)))
      "a symmetry does not map the instance to itself"
  requireEach (maps.map move) fun f => require
    ((maps.map move).all (fun g => (group maps).any fun h => cells.all fun c => h c == g (f c)) &&
      (group maps).any fun g => cells.all fun c => g (f c) == c && f (g c) == c)
    "the symmetries do not form a group"

structure Keeps (i : Instance) (f : Nat → Nat) : Prop where
  cells : ∀ c < i.cells.size, f c < i.cells.size
  start : ∀ c ∈ i.start, f c ∈ i.start
  required : ∀ c ∈ i.goal.required, f c ∈ i.goal.required
  optional : ∀ c ∈ i.goal.optional, f c ∈ i.goal.optional
  jumps : ∀ j ∈ i.jumps, j.map f ∈ i.jumps
  openings : ∀ jumps ∈ i.openings, ∀ j ∈ jumps, j.map f ∈ jumps

structure IsGroup (i : Instance) (maps : List (Array Nat)) : Prop where
  unflagged : maps = [] ∨ i.postponed = []
  keeps : ∀ f ∈ group maps, Keeps i f
  product : ∀ f ∈ group maps, ∀ g ∈ group maps, ∃ h ∈ group maps, ∀ c < i.cells.size, h c = g (f c)
  inverse : ∀ f ∈ group maps, ∃ g ∈ group maps, ∀ c < i.cells.size, g (f c) = c ∧ f (g c) = c

variable {i : Instance} {maps : List (Array Nat)} {f : Nat → Nat} {game : List (Jump Nat)}

private theorem keepsJumps_sound {jumps} (h : keepsJumps i f jumps) : ∀ j ∈ jumps, j.map f ∈ jumps := by
  simp only [keepsJumps, List.all_eq_true, List.contains_iff_mem, mem_byCell] at h
  exact fun j mem => (h j mem).2.1

theorem checkSymmetries_ok (h : checkSymmetries i maps = .ok ()) : IsGroup i maps := by
  simp only [checkSymmetries, bind_ok, require_ok, requireEach_ok, exists_unit, Bool.and_eq_true,
    List.all_eq_true, List.any_eq_true, List.mem_range, beq_iff_eq, List.isEmpty_iff] at h
  obtain ⟨-, each, closed⟩ := h
  have identity : id ∈ group maps := List.mem_cons_self
  refine ⟨?_, List.forall_mem_cons.2 ⟨?_, List.forall_mem_map.2 fun map mem => ?_⟩,
    List.forall_mem_cons.2 ⟨fun g mem => ⟨g, mem, by simp⟩, fun f mem =>
      List.forall_mem_cons.2 ⟨⟨f, List.mem_cons_of_mem _ mem, by simp⟩, (closed f mem).1⟩⟩,
    List.forall_mem_cons.2 ⟨⟨id, identity, by simp⟩, fun f mem => (closed f mem).2⟩⟩
  · cases maps with
    | nil => exact .inl rfl
    | cons map _ => exact .inr (each map (by simp)).2.1.1.1
  · constructor <;> simp [Jump.map]
  · obtain ⟨sorted, ⟨⟨-, cells⟩, jumps⟩, openings⟩ := each map mem
    have perm : (List.range i.cells.size).Perm map.toList := sorted ▸ sortedBy_perm _ _
    simp [keepsCells] at cells
    refine ⟨fun c near => ?_, cells.1, cells.2.1, cells.2.2, keepsJumps_sound jumps,
      fun jumps given => keepsJumps_sound (by simpa [Option.mem_def.1 given] using openings)⟩
    have : c < map.size := by simpa [← show i.cells.size = map.size by simpa using perm.length_eq]
    simpa [move, this] using perm.mem_iff (a := map[c])

theorem IsGroup.injective (g : IsGroup i maps) (mem : f ∈ group maps) (a b) (ha : a < i.cells.size)
    (hb : b < i.cells.size) (same : f a = f b) : a = b := by
  have ⟨_, _, undoes⟩ := g.inverse f mem
  rw [← (undoes a ha).1, same, (undoes b hb).1]

theorem IsGroup.map_game (g : IsGroup i maps) (wf : i.WellFormed) (mem : f ∈ group maps)
    (h : IsGame (· ∈ i.jumps) (pegsOn i.start) game) :
    IsGame (· ∈ i.jumps) (pegsOn i.start) (game.map (·.map f)) ∧ IsImage f (· < i.cells.size)
      (after (pegsOn i.start) game) (after (pegsOn i.start) (game.map (·.map f))) := by
  have ⟨back, back_mem, undoes⟩ := g.inverse f mem
  refine h.map ⟨by simpa using wf.start_lt, fun d => ?_⟩ (g.injective mem) fun j allowed =>
    ⟨wf.jumps_lt j allowed _ (by simp [Jump.cells]), (g.keeps f mem).jumps j allowed⟩
  simp only [pegsOn_eq_true]
  exact ⟨fun peg => ⟨_, (g.keeps back back_mem).start d peg, (undoes d (wf.start_lt d peg)).2⟩,
    fun ⟨c, peg, same⟩ => same ▸ (g.keeps f mem).start c peg⟩

theorem IsGroup.solves (g : IsGroup i maps) (wf : i.WellFormed) (mem : f ∈ group maps)
    (unflagged : i.postponed = []) (s : Solves i game) : Solves i (game.map (·.map f)) := by
  have ⟨played, image⟩ := g.map_game wf mem s.isGame
  have ⟨back, back_mem, undoes⟩ := g.inverse f mem
  have keeps := g.keeps f mem
  refine ⟨played, ?_, fun jumps given => ?_, by simp [unflagged], fun wanted j playable legal => ?_⟩
  · have ⟨_, left⟩ := played.leaves wf.start_nodup
    have length := fun same => (left.congr
      (other := i.goal.pegs (after (pegsOn i.start) (game.map (·.map f))))
      (wf.goal_nodup.sublist (List.filter_sublist.append_left _)) same).length
    generalize after (pegsOn i.start) (game.map (·.map f)) = q at image length
    have required c (h : c ∈ i.goal.required) : q c := (image.pegs c).2
      ⟨_, s.goal.required _ ((g.keeps back back_mem).required c h), (undoes c (wf.goal_lt c (by simp [h]))).2⟩
    have allowed d (h : q d) : d ∈ i.goal.required ∨ d ∈ i.goal.optional :=
      have ⟨c, peg, same⟩ := (image.pegs d).1 h
      same ▸ (s.goal.allowed c peg).imp (keeps.required c) (keeps.optional c)
    have length := length <| funext fun c => by
      have := required c
      have := allowed c
      rw [Bool.eq_iff_iff]; simp [Family.pegs]; grind only
    have := (s.leaves wf).length
    have ⟨_, _, _, _⟩ := s.goal
    rw [List.length_map] at length
    exact ⟨required, allowed, by omega, by omega⟩
  · have ⟨j, listed, first⟩ := s.opens jumps given
    exact ⟨_, keeps.openings jumps given j listed, by simp [first]⟩
  · have same c (h : c ∈ j.cells) :
        after (pegsOn i.start) (game.map (·.map f)) c ↔ after (pegsOn i.start) game (back c) :=
      (image.pegs c).trans ⟨fun ⟨d, peg, eq⟩ => by rwa [← eq, (undoes d (image.inside d peg)).1],
        (⟨_, ·, (undoes c (wf.jumps_lt j playable c h)).2⟩)⟩
    have near := wf.jumps_lt j playable
    simp only [Jump.cells, List.forall_mem_cons] at same near
    exact s.stuck wanted _ ((g.keeps back back_mem).jumps j playable)
      ⟨mt (g.injective back_mem _ _ near.1 near.2.1) legal.1, same.1.1 legal.2.1, same.2.1.1 legal.2.2.1,
        mt same.2.2.1.2 legal.2.2.2⟩

end Pegsat.Search
