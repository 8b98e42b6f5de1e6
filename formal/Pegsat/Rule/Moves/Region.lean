import Pegsat.Rule.Moves.Runs
/-! Merson's regions. While one is full, only a move that begins in it can change it. -/
namespace Pegsat

def IsFull (p : Position Nat) (region : List Nat) : Prop := ∀ c ∈ region, p c

structure IsRegion (i : Instance) (region : List Nat) : Prop where
  nodup : region.Nodup
  closed : IsClosed i.jumps region
  cannotStay : (∃ c ∈ region, c ∉ i.goal.required ∧ c ∉ i.goal.optional) ∨
    i.goal.most ≤ region.length ∧ i.goal.most < i.start.length

def BeginsIn (region : List Nat) (move : List (Jump Nat)) : Prop := ∃ j ∈ move.head?, j.source ∈ region

variable {allows : Jump Nat → Prop} {p : Position Nat} {game run : List (Jump Nat)} {region : List Nat}
  {start : Nat} {i : Instance} {paid : List (List (Jump Nat))}

theorem IsClosed.subset (h : IsClosed game region) (fewer : ∀ j ∈ run, j ∈ game) : IsClosed run region :=
  fun j mem => h j (fewer j mem)

private theorem IsFull.play {j : Jump Nat} {rest} (full : IsFull p region) (closed : IsClosed (j :: rest) region)
    (legal : j.IsLegal p) (outside : j.source ∉ region) : IsFull (j.play p) region ∧ j.target ∉ region := by
  have := closed j List.mem_cons_self
  simp only [IsFull, Jump.play_eq_true, Jump.IsLegal] at *; grind

theorem IsFull.stays (full : IsFull p region) (played : IsGame allows p game) (closed : IsClosed game region)
    (outside : ∀ j ∈ game, j.source ∉ region) :
    IsFull (after p game) region ∧ ∀ j ∈ game, j.target ∉ region := by
  induction game generalizing p with
  | nil => exact ⟨full, nofun⟩
  | cons j rest ih =>
    have ⟨first, others⟩ := List.forall_mem_cons.1 outside
    have ⟨full, lands⟩ := full.play closed played.2.1 first
    exact (ih full played.2.2 (closed.subset fun _ => .tail _) others).imp_right
      fun later => List.forall_mem_cons.2 ⟨lands, later⟩

/-- Some peg of a full region is not taken where it stands. -/
theorem IsFull.spares (full : IsFull p region) (played : IsGame allows p game) (closed : IsClosed game region)
    (some : region ≠ []) : ∃ c ∈ region, ¬ IsTaken c game := by
  induction game generalizing p with
  | nil => exact (List.exists_mem_of_ne_nil _ some).imp fun _ mem => ⟨mem, id⟩
  | cons j rest ih =>
    by_cases inside : j.source ∈ region
    · exact ⟨_, inside, by simpa [IsTaken] using Ne.symm played.2.1.1⟩
    have ⟨still, lands⟩ := full.play closed played.2.1 inside
    have ⟨c, mem, spared⟩ := ih still played.2.2 (closed.subset fun _ => .tail _)
    have := closed j List.mem_cons_self
    exact ⟨c, mem, by simp only [IsTaken]; grind⟩

/-- A peg cannot enter a full region, so a run that begins outside passes it by. -/
theorem IsFull.passed (full : IsFull p region) (played : IsGame allows p run) (closed : IsClosed run region)
    (outside : ¬ BeginsIn region run) (h : run = [] ∨ ∃ start, IsRun start run) :
    IsFull (after p run) region ∧ ∀ j ∈ run, j.source ∉ region := by
  suffices ∀ j ∈ run, j.source ∉ region from ⟨(full.stays played closed this).1, this⟩
  obtain rfl | ⟨start, h⟩ := h
  · nofun
  induction run generalizing p start with
  | nil => nofun
  | cons j rest ih =>
    have first : j.source ∉ region := fun inside => outside ⟨j, rfl, inside⟩
    have ⟨full, lands⟩ := full.play closed played.2.1 first
    refine List.forall_mem_cons.2 ⟨first, ih full played.2.2 (closed.subset fun _ => .tail _) ?_ _ h.2⟩
    intro ⟨k, head, inside⟩
    obtain ⟨_, rfl⟩ := List.head?_eq_some_iff.1 head
    exact lands (h.2.1 ▸ inside)

/-- The last jump lands outside a region that stays, which leaves too many pegs. -/
theorem IsRegion.left (h : IsRegion i region) (full : IsFull p region) (played : IsGame (· ∈ i.jumps) p game)
    (goal : i.goal.Has (after p game)) (some : game ≠ []) : ∃ j ∈ game, j.source ∈ region := by
  refine Classical.byContradiction fun never => ?_
  have ⟨full, lands⟩ := full.stays played (h.closed.subset played.allowed) fun j mem inside =>
    never ⟨j, mem, inside⟩
  obtain ⟨c, inside, forbidden⟩ | ⟨large, -⟩ := h.cannotStay
  · exact (goal.allowed c (full c inside)).elim forbidden.1 forbidden.2
  obtain ⟨before, j, rfl⟩ := (List.eq_nil_or_concat game).resolve_left some
  have := length_le_of_subset (b := i.goal.pegs (after p (before.concat j)))
    (List.nodup_cons.2 ⟨lands j (by simp), h.nodup⟩) fun c mem => by
      rw [← pegsOn_eq_true, ← goal.eq_pegsOn]
      obtain rfl | inside := List.mem_cons.1 mem
      · simp [Jump.play]
      · exact full c inside
  have := goal.most
  simp only [List.length_cons] at *; omega

theorem IsFull.begun (full : IsFull p region) (played : IsGame allows p paid.flatten)
    (closed : IsClosed paid.flatten region) (areMoves : ∀ move ∈ paid, IsMove move)
    (left : ∃ j ∈ paid.flatten, j.source ∈ region) : ∃ move ∈ paid, BeginsIn region move := by
  induction paid generalizing p with
  | nil => simp at left
  | cons move rest ih =>
    by_cases begins : BeginsIn region move
    · exact ⟨move, List.mem_cons_self, begins⟩
    have ⟨first, others⟩ := List.forall_mem_cons.1 areMoves
    have ⟨now, later⟩ := isGame_append.1 played
    have ⟨full, outside⟩ := full.passed now (closed.subset fun _ => List.mem_append_left _) begins (.inr first.2)
    have ⟨j, mem, inside⟩ := left
    exact (ih full later (closed.subset fun _ => List.mem_append_right _) others
      ⟨j, (List.mem_append.1 mem).resolve_left (outside j · inside), inside⟩).imp fun _ => And.imp_left (.tail _)

/-- The free run leaves the region full, and one of the later moves begins in it. -/
theorem Opens.begun {pegs moving free} (h : Opens pegs moving game region) (cut : IsCut moving game free paid)
    (played : IsGame allows (pegsOn pegs) game) :
    IsFull (after (pegsOn pegs) free) region ∧ ∃ move ∈ paid, BeginsIn region move := by
  obtain ⟨rfl, goesOn, areMoves, -⟩ := cut
  have ⟨now, later⟩ := isGame_append.1 played
  have closed : IsClosed _ region := h.closed
  have ⟨full, outside⟩ := IsFull.passed (fun c inside => pegsOn_eq_true.2 (h.full c inside)) now
    (closed.subset fun _ => List.mem_append_left _) (fun ⟨j, head, inside⟩ => by
      obtain ⟨_, rfl⟩ := List.head?_eq_some_iff.1 head
      have ⟨c, moving, run⟩ := goesOn.resolve_left nofun
      exact h.resting c moving (run.1 ▸ inside)) (goesOn.imp_right (·.imp fun _ => And.right))
  have ⟨j, mem, inside⟩ := h.left
  exact ⟨full, full.begun later (closed.subset fun _ => List.mem_append_right _) areMoves
    ⟨j, (List.mem_append.1 mem).resolve_left (outside j · inside), inside⟩⟩

def AreApart (regions : List (List Nat)) : Prop := regions.Pairwise fun a b => ∀ c ∈ a, c ∉ b

theorem areApart_of_nodup {regions : List (List Nat)} (h : regions.flatten.Nodup) : AreApart regions :=
  (List.pairwise_flatten.1 h).2.imp fun differ c mine theirs => differ c mine c theirs rfl

theorem AreApart.length_le {regions} (apart : AreApart regions)
    (begun : ∀ region ∈ regions, ∃ move ∈ paid, BeginsIn region move) : regions.length ≤ paid.length := by
  induction apart generalizing paid with
  | nil => simp
  | @cons region others disjoint _ ih =>
    have ⟨⟨move, mem, j, head, inside⟩, later⟩ := List.forall_mem_cons.1 begun
    have := @ih (paid.erase move) fun other among =>
      have ⟨own, mem, begins⟩ := later other among
      ⟨own, (List.mem_erase_of_ne fun same => by
        have ⟨k, first, theirs⟩ := same ▸ begins
        exact disjoint other among _ inside (Option.mem_unique first head ▸ theirs)).2 mem, begins⟩
    have := List.length_pos_of_mem mem
    grind

end Pegsat
