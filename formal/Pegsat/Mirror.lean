import Pegsat.Numbering
/-! A solution of a question is, once its cells are numbered, a solution of the instance. -/
namespace Pegsat

/-- The game `numbered` solves the instance, and ends as `game` does. -/
structure Instance.Mirrors (i : Instance) (q : Question) (game : List (Jump Cell))
    (numbered : List (Jump Nat)) : Prop where
  wellFormed : i.WellFormed
  solved : i.IsSolvedBy numbered
  ends : ∀ c, after (pegsOn q.pegs) game c ↔ ∃ k, after (pegsOn i.start) numbered k ∧ i.cell k = c

namespace Numbering

variable {n : Numbering} {q : Question} {game : List (Jump Cell)}

private theorem wellFormed (exact : n.isExact) (pegs : ∀ c ∈ q.pegs, n.has c)
    (start : (n.pose q).start.Nodup) (required : (n.goal q).required.Nodup)
    (jumps : (n.pose q).jumps.Nodup) : (n.pose q).WellFormed where
  jumps_nodup := jumps
  start_nodup := start
  jumps_lt k playable := by
    obtain ⟨j, ⟨_, _, known⟩, rfl⟩ := (mem_playable exact).1 playable
    intro k (h : k ∈ j.cells.map n.number)
    obtain ⟨c, among, rfl⟩ := List.mem_map.1 h
    exact (cell_number (known c among)).1
  start_lt k h := by
    obtain ⟨c, peg, rfl⟩ := mem_numbers.1 h
    exact (cell_number (pegs c peg)).1
  goal_nodup := by
    simp only [pose, goal] at required ⊢
    split at required <;> simp only [*, if_true]
    · exact List.nodup_append.2 ⟨required, List.nodup_range.sublist List.filter_sublist, by grind⟩
    · simp [Family.empty]
  goal_lt := by
    simp only [pose, goal]
    split <;> simp [Family.empty, mem_numbers]
    grind [cell_number]
  measures kind lattice := ⟨fun _ => kind.distance_self _, fun k playable c => by
    obtain ⟨j, ⟨line, _, known⟩, rfl⟩ := (mem_playable exact).1 playable
    have back c h : (n.pose q).cell (n.number c) = c := (cell_number (known c h)).2
    simp only [Instance.distance, Jump.map]
    rw [back j.source (by simp [Jump.cells]), back j.over (by simp [Jump.cells]),
      back j.target (by simp [Jump.cells])]
    exact kind.measures.steps j (Board.lattice?_eq_some.1 lattice ▸ line) _⟩

private theorem reaches_goal {p : Position Nat} {last : List Nat} (solved : q.IsSolvedBy game)
    (image : IsImage n.number (n.has ·) (after (pegsOn q.pegs) game) p)
    (distinct : ((n.goal q).required ++ (n.goal q).optional).Nodup) (nodup : last.Nodup)
    (listed : p = pegsOn last) (count : q.finalPegs.1 ≤ last.length ∧ last.length ≤ q.finalPegs.2) :
    (n.goal q).Has p := by
  have known : q.goal.cells.all n.has := by simpa using fun c h => image.inside c (solved.covers c h)
  have required : ∀ k ∈ (n.goal q).required, p k := by
    simp only [goal, known, if_true, mem_numbers, image.pegs]
    exact fun k ⟨c, h, eq⟩ => ⟨c, solved.covers c h, eq⟩
  have allowed k (h : p k) : k ∈ (n.goal q).required ∨ k ∈ (n.goal q).optional := by
    obtain ⟨c, peg, rfl⟩ := (image.pegs k).1 h
    have ⟨lt, back⟩ := cell_number (image.inside c peg)
    have ends := solved.ends c peg
    have met := solved.goal
    simp only [goal, known, if_true]
    by_cases wanted : n.number c ∈ n.numbers q.goal.cells
    · exact .inl wanted
    · right
      simp only [List.mem_filter, List.mem_range, lt, back, ends, List.contains_eq_mem, wanted]
      cases kind : q.goal <;> simp
      rw [kind] at met wanted
      exact wanted (mem_numbers.2 ⟨c, by rwa [met, pegsOn_eq_true] at peg, rfl⟩)
  have same : ((n.goal q).pegs p).length = last.length :=
    List.Perm.length_eq <| perm_of_pegsOn (distinct.sublist (List.filter_sublist.append_left _)) nodup <|
      pegsOn_inj.2 fun k => by
        rw [← pegsOn_eq_true (holes := last), ← listed]
        simp only [Family.pegs, List.mem_append, List.mem_filter]; grind
  refine ⟨required, allowed, ?_, ?_⟩ <;> rw [same] <;> simp [goal, known, count]

end Numbering

private theorem IsGame.target_ne {allows} {p : Position Cell} {game} (h : IsGame allows p game) :
    ∀ j ∈ game, j.target ≠ j.source := by
  induction game generalizing p <;> grind [IsGame, Jump.IsLegal]

open Numbering in
/-- An instance serves every start on its cells that has as many pegs as its own, the `sample`. -/
theorem Instance.mirrors_on {q : Question} {sample cells i game last}
    (h : Instance.on { q with pegs := sample } cells = .ok i) (same : sample.length = q.pegs.length)
    (distinct : q.pegs.Nodup) (pegs : ∀ c ∈ q.pegs, (of cells).has c)
    (solved : q.IsSolvedBy game) (inside : ∀ j ∈ game, ∀ c ∈ j.cells, c ∈ cells)
    (left : Leaves q.pegs game last) (count : q.finalPegs.1 ≤ last.length ∧ last.length ≤ q.finalPegs.2) :
    ∃ numbered, { i with start := (of cells).numbers q.pegs }.Mirrors q game numbered := by
  simp [Instance.on] at h
  obtain ⟨⟨⟨⟨exact, -⟩, required⟩, jumps⟩, -, holes, rfl⟩ := h
  have known j played c h : (of cells).has c := (has_iff exact).2 (by simpa [of] using inside j played c h)
  have onBoard k (goal : q.goal = .stuck k) c (has : (of cells).has c) : q.board.HasHole c :=
    holes.resolve_left (by simp [pose, goal]) c (by simpa [of] using (has_iff exact).1 has)
  clear holes
  generalize of cells = n at *
  have posed : n.pose { q with pegs := sample } = { n.pose q with start := n.numbers sample } := by
    simp only [pose, Numbering.goal, same]; rfl
  rw [posed] at required jumps ⊢
  show ∃ numbered, (n.pose q).Mirrors q game numbered
  have wf := wellFormed exact pegs (numbers_nodup distinct pegs) (nodup_of_rises required)
    (List.Pairwise.of_map _ (fun _ _ ne eq => ne (congrArg _ eq)) (nodup_of_rises jumps))
  have first : IsImage n.number (n.has ·) (pegsOn q.pegs) (pegsOn (n.pose q).start) :=
    ⟨by simpa using pegs, by simp [pose, mem_numbers]⟩
  have ⟨played, image⟩ := (solved.isGame.mono (allows' := (· ∈ game)) fun _ h _ => h).map
    (images := (· ∈ (n.pose q).jumps)) first injective fun j h =>
      ⟨known j h _ (by simp [Jump.cells]), (mem_playable exact).2
        ⟨j, ⟨(solved.isGame.allowed j h).1, solved.isGame.target_ne j h, known j h⟩, rfl⟩⟩
  have ⟨final, ours⟩ := played.leaves wf.start_nodup
  have lengths := And.intro ours.length left.length
  rw [List.length_map, show (n.pose q).start.length = q.pegs.length from length_numbers] at lengths
  refine ⟨_, wf, ⟨played, reaches_goal solved image wf.goal_nodup ours.nodup ours.position (by omega),
    ?_, ?_, ?_, by simp [pose], fun most bound => Nat.le_trans (moves_map_le _) (solved.brief most bound),
    by simp [pose], nofun, ?_, ?_, ⟨q.swept, Nat.le_trans solved.sweeps (sweep_map_le _ (Nat.le_refl _))⟩, ?_⟩,
    fun c => ?_⟩
  · simp only [pose, Option.mem_def, Option.map_eq_some_iff]
    rintro _ ⟨jumps, listed, rfl⟩
    have ⟨j, among, head⟩ := solved.opens jumps listed
    exact ⟨_, mem_jumps.2 ⟨j, among, known j (List.mem_of_head? head), rfl⟩, by simp [head]⟩
  · intro k h
    obtain ⟨j, postponed, has, rfl⟩ := mem_jumps.1 h
    exact waits (solved.waits j postponed) (List.forall_mem_cons.2 ⟨has, known⟩)
  · intro c (lt : c < n.cells.size)
    exact Nat.le_trans List.countP_le_length (by simp [pose, lt]; omega)
  · simp only [pose, List.forall_mem_map, List.mem_filter]
    exact fun fate ⟨listed, has⟩ => (isTaken has known).trans (solved.fated fate listed)
  · intro stuck k playable legal
    obtain ⟨_, goal⟩ : ∃ k, q.goal = .stuck k := by cases kind : q.goal <;> simp [pose, kind] at stuck ⊢
    obtain ⟨j, ⟨line, _, has⟩, rfl⟩ := (mem_playable exact).1 playable
    have same c (h : c ∈ j.cells) : after (pegsOn (n.pose q).start) (game.map (·.map n.number)) (n.number c) ↔
        after (pegsOn q.pegs) game c :=
      (image.pegs _).trans ⟨fun ⟨d, peg, eq⟩ => injective d c (image.inside d peg) (has c h) eq ▸ peg, (⟨c, ·, rfl⟩)⟩
    have hole c h := onBoard _ goal c (has c h)
    simp only [Jump.cells, List.forall_mem_cons] at same hole
    exact (goal ▸ solved.goal : (Goal.stuck _).IsMet _ _).2 j ⟨line, hole.1, hole.2.1, hole.2.2.1⟩
      ⟨mt (congrArg n.number) legal.1, same.1.1 legal.2.1, same.2.1.1 legal.2.2.1, mt same.2.2.1.2 legal.2.2.2⟩
  · refine List.forall_mem_map.2 fun m listed => ?_
    have ⟨peg, way⟩ := solved.travels m listed
    have ⟨has, way⟩ := travels way (pegs _ peg) known
    exact ⟨mem_numbers.2 ⟨_, peg, rfl⟩, by simpa [has] using way⟩
  · have back c h : (n.pose q).cell (n.number c) = c := (cell_number (image.inside c h)).2
    simp only [image.pegs]; grind

end Pegsat
