import Pegsat.Rule.Refutation.Goal
/-! The clauses by which `sequential-1` follows a marked peg. -/
namespace Pegsat.Refutation

variable {W : Type}

/-- For each cell, whether the peg stands there after a step with these firings. -/
def carry (holder : Array Lit) (firings : List Firing) (stands : W → Nat → Prop) : Build W (Array Lit) := do
  addEach firings fun firing => [-firing.2, -Lit.get holder firing.1.over]
  let carrying := firings.filter (Lit.get holder ·.1.source ≠ .no)
  let next ← tabulate holder.size fun c _ =>
    if carrying.any fun firing => firing.1.source = c ∨ firing.1.target = c then do
      let now ← fresh (stands · c)
      add (-Lit.get holder c :: now :: (carrying.filter (·.1.source = c)).map (·.2))
      pure now
    else pure (Lit.get holder c)
  addEach carrying fun firing => [-firing.2, -Lit.get holder firing.1.source, Lit.get next firing.1.target]
  pure next

def followMark (cells : Nat) (start : Array Lit) (history : Array (List Firing)) (game : W → List (Jump Nat))
    (mark : Nat × Nat) : Build W Unit := do
  add [Lit.get start mark.1]
  let last ← fold (.range history.size) (.ofFn (n := cells) fun c => if c.val = mark.1 then Lit.yes else .no)
    fun holder t => carry holder (history.getD t []) fun w c => follow mark.1 ((game w).take (t + 1)) = c
  addEach ((List.range cells).filter (· ≠ mark.2)) fun c => [-Lit.get last c]

variable {w : W} {a : Assignment} {cells place : Nat} {holder : Array Lit}

/-- The literals say that the peg stands on `place`, and nowhere else. -/
private def Points (a : Assignment) (cells place : Nat) (holder : Array Lit) : Prop :=
  Fits (fun c l => l.holds a ↔ place = c) cells holder

private theorem Points.get (h : Points a cells place holder) (c) :
    (Lit.get holder c).holds a ↔ place = c ∧ c < cells := by
  by_cases lt : c < cells
  · exact (h.getD lt).trans (by simp [lt])
  · simp [Lit.get, h.1, lt]

private theorem ensures_carry {firings stands} {jump : Option (Jump Nat)} (points : Points a cells place holder)
    (near : place < cells) (selects : Selects a firings (jump = some ·))
    (fits : ∀ j ∈ jump, j.over ≠ place ∧ j.target < cells)
    (means : ∀ c, stands w c ↔ follow place jump.toList = c) :
    (carry holder firings stands).Ensures w a (Points a cells (follow place jump.toList)) := by
  have held := points.get
  have carries j (now : jump = some j) (own : j.source = place) :
      ∃ firing ∈ firings.filter (Lit.get holder ·.1.source ≠ .no), firing.1 = j ∧ firing.2.holds a := by
    obtain ⟨firing, listed, rfl⟩ := List.mem_map.1 (selects.all j now)
    refine ⟨firing, List.mem_filter.2 ⟨listed, decide_eq_true fun no => ?_⟩, rfl, (selects.means _ listed).2 now⟩
    have := (held firing.1.source).2 ⟨own.symm, own ▸ near⟩
    simp [no] at this
  have stays (resting : ∀ j, jump = some j → j.source ≠ place) : follow place jump.toList = place := by
    cases jump <;> simp_all [follow]
  have leaves j (now : jump = some j) (own : j.source = place) : follow place jump.toList = j.target := by
    simp [now, own, follow]
  have played firing (h : firing ∈ firings.filter (Lit.get holder ·.1.source ≠ .no)) :=
    selects.means firing (List.mem_filter.1 h).1
  simp only [carry, ensures_bind, ensures_pure, points.1]
  generalize firings.filter (Lit.get holder ·.1.source ≠ .no) = carrying at *
  generalize follow place jump.toList = later at *
  refine ensures_addEach (fun firing listed => ?_) <|
    ensures_tabulate (fun c l => l.holds a ↔ later = c) (fun c lt _ _ => ?_) fun next (new : Points ..) =>
    ensures_addEach (fun firing listed => ?_) new
  · have := selects.means firing listed
    have := held firing.1.over
    have := fits firing.1
    simp; clear carries played; grind
  · have := held c
    split
    · simp only [ensures_bind, ensures_fresh, ensures_add, ensures_pure, means]
      refine fun now holds => ⟨?_, holds⟩
      by_cases moves : ∃ j, jump = some j ∧ j.source = place
      · have ⟨j, played, own⟩ := moves
        have ⟨firing, listed, _, _⟩ := carries j played own
        by_cases here : place = c
        · simp only [List.any_cons, Bool.or_eq_true, List.any_map, List.any_filter, List.any_eq_true]
          exact .inr (.inr ⟨firing, listed, by simp_all⟩)
        · simp; left; grind
      · have := stays fun j played own => moves ⟨j, played, own⟩
        simp only [List.any_cons, Lit.holds_neg, Bool.or_eq_true]; clear carries played; grind
    next untouched =>
      simp only [List.any_eq_true, decide_eq_true_eq] at untouched
      rw [ensures_pure, this]
      by_cases moves : ∃ j, jump = some j ∧ j.source = place
      · have ⟨j, played, own⟩ := moves
        have ⟨firing, listed, _, _⟩ := carries j played own
        have := leaves j played own
        have := mt (⟨firing, listed, ·⟩) untouched
        grind
      · simp [stays fun j played own => moves ⟨j, played, own⟩, lt]
  · have := played firing listed
    have := held firing.1.source
    have := new.get firing.1.target
    have := leaves firing.1
    have := fits firing.1
    simp; clear carries played; grind

theorem ensures_followMark {i : Instance} {start history n mark} {game : W → List (Jump Nat)} (wf : i.WellFormed)
    (solved : i.IsSolvedBy (game w)) (listed : mark ∈ i.marks) (begins : Shows i a start (pegsOn i.start))
    (steps : Fits (fun t firings => Selects a firings ((game w)[t]? = some ·)) n history)
    (short : (game w).length ≤ n) : (followMark i.cells.size start history game mark).Ensures w a fun _ => True := by
  have ⟨peg, travels⟩ := solved.travels mark listed
  have near := wf.start_lt _ peg
  have later t : Travels (follow mark.1 ((game w).take t)) mark.2 ((game w).drop t) :=
    Travels.drop (by rwa [List.take_append_drop])
  simp only [followMark, ensures_bind, ensures_add, steps.1]
  refine ⟨by simpa [begins _ near], ensures_fold_range (fun t holder =>
      Points a i.cells.size (follow mark.1 ((game w).take t)) holder ∧ follow mark.1 ((game w).take t) < i.cells.size)
    ⟨⟨by simp, fun c _ => by simp [follow]; grind [Lit.holds_yes, Lit.holds_no]⟩, by simpa [follow]⟩
    (fun t lt holder ⟨points, near⟩ => ?_) fun last ⟨points, _⟩ => ensures_addEach (fun c other => ?_) trivial⟩
  · have next : follow mark.1 ((game w).take (t + 1)) = follow (follow mark.1 ((game w).take t)) (game w)[t]?.toList := by
      rw [List.take_add_one, follow, List.foldl_append]; rfl
    have fits j (now : j ∈ (game w)[t]?) : j.over ≠ follow mark.1 ((game w).take t) ∧ j.target < i.cells.size := by
      obtain ⟨inside, rfl⟩ := List.getElem?_eq_some_iff.1 now
      exact ⟨(List.drop_eq_getElem_cons inside ▸ later t).1,
        wf.jumps_lt _ (solved.isGame.allowed _ (List.getElem_mem inside)) _ (by simp [Jump.cells])⟩
    refine Build.weaken _ (ensures_carry points near (steps.getD lt) fits (by simp [next])) fun _ new =>
      next ▸ ⟨new, ?_⟩
    generalize follow mark.1 ((game w).take t) = place at near fits
    cases now : (game w)[t]? with
    | none => exact near
    | some j => have := (fits j now).2; simp [follow]; split <;> assumption
  · have ends : follow mark.1 ((game w).take n) = mark.2 := by
      have := later n
      rwa [List.drop_of_length_le short] at this
    have := points.get c
    simp at other ⊢; grind

end Pegsat.Refutation
