import Pegsat.Claims
import Pegsat.Loss
import Pegsat.Rule.Army
import Pegsat.Rule.Design
/-! The checker, and its soundness theorem. -/
namespace Pegsat

/-- What one of the certificate's games must do: win a problem, and perhaps begin with a given jump. -/
abbrev Duty := Problem × Option (Jump Cell)

def Statement.duties (p : Problem) : Statement → List Duty
  | .winnable | .part _ true | .leastArmy _ (some _) => [(p, none)]
  | .finishes cells => cells.map fun cell => ({ p with goal := .exactly [cell] }, none)
  | .fewest pegs => [({ p.plain with goal := .atMost pegs }, none)]
  | .mostPegs pegs => [({ p.plain with goal := .stuck pegs }, none)]
  | .longestSweep jumps => [({ p with finalSweep := jumps }, none)]
  | .winningJumps jumps => jumps.map fun j => (p, some j)
  | .shortest most | .shortestBetween _ (some most) => [({ p with maxMoves := some most }, none)]
  | .unwinnable | .part _ false | .noDesign .. | .leastArmy _ none | .shortestBetween _ none => []

/-- The question that the statement says has no solution. For `noDesign`, its pegs are the region. -/
def Statement.refuted (p : Problem) : Statement → Check (Option Question)
  | .winnable | .part _ true | .leastArmy .. => pure none
  | .unwinnable | .noDesign .. => pure p.question
  | .finishes cells => pure (some { p with goal := .atMost 1, excluded := cells })
  | .fewest pegs => pure (if pegs ≤ 1 then none else some { p.plain with goal := .atMost (pegs - 1) })
  | .mostPegs pegs => pure (some { p.plain with goal := .stuck (pegs + 1) })
  | .longestSweep jumps => pure (some { p with finalSweep := jumps + 1 })
  | .shortest least | .shortestBetween least _ =>
    pure (if least = 0 then none else some { p with maxMoves := some (least - 1) })
  | .winningJumps jumps =>
    some <$> p.question.given (.opening (p.question.firstJumps.filter (!jumps.contains ·)).eraseDups)
  | .part given false => some <$> given.foldlM Question.given p.question

def Statement.checkLoss (q : Question) (loss : Loss) : Statement → Check Unit
  | .noDesign pegs symmetry => Design.check q pegs symmetry loss
  | _ => loss.check q

def checkGames : List Duty → List (List (Jump Cell)) → Check Unit
  | [], [] => pure ()
  | (p, first) :: duties, game :: games => do
    p.checkWin game
    require (first.all (game.head? == some ·)) "a game does not begin with its jump"
    checkGames duties games
  | _, _ => throw (.rejected "its statement needs another number of solutions")

def Certificate.checkArmy (c : Certificate) : Check Unit :=
  if let .leastArmy row pegs := c.statement then Army.check c.problem row pegs c.smallerArmies
  else require c.smallerArmies.isNone "its statement has no army"

def check (c : Certificate) : Check Unit := do
  require c.problem.question.isWellFormed "there is no peg, or a cell is listed twice"
  checkGames (c.statement.duties c.problem) c.solutions
  c.checkArmy
  match ← c.statement.refuted c.problem, c.loss with
  | some q, some loss => c.statement.checkLoss q loss
  | none, none => pure ()
  | some _, none => throw (.rejected "its statement needs a proof of loss")
  | none, some _ => throw (.rejected "its statement has no loss to prove")

variable {p : Problem} {game : List (Jump Cell)}

private theorem checkGames_sound {duties games} (h : checkGames duties games = .ok ()) :
    ∀ duty ∈ duties, ∃ game, duty.1.IsWonBy game ∧ ∀ j ∈ duty.2, game.head? = some j := by
  induction duties generalizing games with
  | nil => nofun
  | cons duty duties ih =>
    obtain ⟨p, first⟩ := duty
    cases games <;> simp only [checkGames, bind_ok, exists_unit, require_ok, throw_ok] at h
    have begins := h.2.1
    exact List.forall_mem_cons.2
      ⟨⟨_, Problem.checkWin_sound h.1, fun j (eq : first = some j) => by simpa [eq] using begins⟩, ih h.2.2⟩

private theorem solved_given {q narrowed : Question} {given} (solved : q.IsSolvedBy game)
    (distinct : q.pegs.Nodup)
    (h : given.foldlM Question.given q = .ok narrowed) (selected : Selects given (pegsOn q.pegs) game) :
    ∃ game, narrowed.IsSolvedBy game := by
  induction given generalizing q game with
  | nil => simp at h; exact ⟨game, h ▸ solved⟩
  | cons condition rest ih =>
    rw [List.foldlM_cons] at h
    have ⟨_, first, others⟩ := bind_ok.1 h
    have ⟨solved, distinct, start⟩ := solved.given distinct first selected.1
    exact ih solved distinct others (start ▸ selected.2)

private theorem winnable_mono {a b} (h : { p with goal := .atMost a }.Winnable) (le : a ≤ b) :
    { p with goal := .atMost b }.Winnable :=
  have ⟨game, played, ⟨cells, few, same⟩, short⟩ := h
  ⟨game, played, ⟨cells, Nat.le_trans few le, same⟩, short⟩

private theorem winnable_stuck {a b} (h : { p with goal := .stuck a }.Winnable) (le : b ≤ a) :
    { p with goal := .stuck b }.Winnable :=
  have ⟨game, played, ⟨⟨cells, distinct, many, same⟩, stuck⟩, rest⟩ := h
  ⟨game, played, ⟨⟨cells, distinct, Nat.le_trans le many, same⟩, stuck⟩, rest⟩

private theorem winnable_sweep {a b} (h : { p with finalSweep := a }.Winnable) (le : b ≤ a) :
    { p with finalSweep := b }.Winnable :=
  have ⟨game, played, met, short, brief, long, marks⟩ := h
  ⟨game, played, met, short, brief, Nat.le_trans le long, marks⟩

private theorem winnable_within {a b} (h : { p with maxMoves := some a }.Winnable) (le : a ≤ b) :
    { p with maxMoves := some b }.Winnable :=
  have ⟨game, played, met, short, brief, rest⟩ := h
  ⟨game, played, met, short, fun _ bound => Option.some.inj bound ▸ Nat.le_trans (brief a rfl) le, rest⟩

private theorem needs_moves {least m question} (posed : Statement.refuted p (.shortest least) = .ok question)
    (lost : ∀ q, question = some q → q.Lost) (h : { p with maxMoves := some m }.Winnable) : least ≤ m :=
  Decidable.by_contra fun fewer =>
    have ⟨game, h⟩ := winnable_within (b := least - 1) h (by omega)
    lost _ (by rw [← pure_ok.1 posed, if_neg (by omega)]; rfl) game h.solves

/-- If the checker accepts a certificate, its statement is true under the rules of the game. -/
theorem check_sound {c : Certificate} (h : check c = .ok ()) : c.statement.Holds c.problem := by
  obtain ⟨p, statement, solutions, loss, smaller⟩ := c
  simp only [check, bind_ok, require_ok, exists_unit] at h
  obtain ⟨wf, games, army, question, posed, refuted⟩ := h
  replace wf := Question.wellFormed_of wf
  have won := checkGames_sound games
  have checked : ∀ q, question = some q → ∃ loss, statement.checkLoss q loss = .ok () := by
    rintro q rfl
    cases loss
    · simp at refuted
    · exact ⟨_, refuted⟩
  have lost q (posed : question = some q) (fixed : ∀ loss, statement.checkLoss q loss = loss.check q) : q.Lost :=
    (checked q posed).elim fun loss h => Loss.sound (fixed loss ▸ h)
  clear games refuted
  match statement with
  | .noDesign pegs symmetry =>
    have ⟨_, refuted⟩ := checked _ (pure_ok.1 posed).symm
    exact fun _ design ⟨game, h⟩ => Design.sound refuted wf design game h.solves
  | .winnable | .part _ true => exact (won _ List.mem_cons_self).imp fun _ => And.left
  | .unwinnable => exact fun ⟨game, h⟩ => lost _ (pure_ok.1 posed).symm (fun _ => rfl) game h.solves
  | .part given false =>
    intro ⟨game, h, selected⟩
    have ⟨q, posed, eq⟩ := map_ok.1 posed
    exact (solved_given h.solves wf.pegs_nodup posed selected).elim (lost q eq.symm fun _ => rfl)
  | .leastArmy row pegs =>
    refine Army.sound army wf.pegs_nodup fun some => ?_
    obtain ⟨_, rfl⟩ := Option.isSome_iff_exists.1 some
    exact (won _ List.mem_cons_self).imp fun _ => And.left
  | .shortest least =>
    exact fun _ => ⟨needs_moves posed (lost · · fun _ => rfl),
      winnable_within ((won _ List.mem_cons_self).imp fun _ => And.left)⟩
  | .shortestBetween least most =>
    refine ⟨fun _ => needs_moves posed (lost · · fun _ => rfl), ?_⟩
    rintro m ⟨⟩
    exact (won _ List.mem_cons_self).imp fun _ => And.left
  | .finishes cells =>
    refine fun cell => ⟨fun ⟨game, played, ends, short, brief, long, marks⟩ => Decidable.by_contra fun unlisted => ?_,
      fun listed => (won _ (List.mem_map_of_mem listed)).imp fun _ => And.left⟩
    refine lost _ (pure_ok.1 posed).symm (fun _ => rfl) game
      ⟨played, ⟨[cell], Nat.le_refl _, ends⟩, short, ?_, nofun, nofun, brief, nofun, long, marks⟩
    simpa [show after (pegsOn p.pegs) game = _ from ends, Question.mayEndOn]
  | .fewest pegs =>
    refine fun k => ⟨fun h => Decidable.by_contra fun fewer => ?_,
      winnable_mono (p := p.plain) ((won _ List.mem_cons_self).imp fun _ => And.left)⟩
    have ⟨game, h⟩ := winnable_mono (p := p.plain) (b := pegs - 1) h (by omega)
    have ⟨_, left⟩ := h.1.leaves wf.pegs_nodup
    have := left.length_pos wf.some_peg
    have := h.solves.at_most left rfl
    exact lost _ (by rw [← pure_ok.1 posed, if_neg (by omega)]; rfl) (fun _ => rfl) game h.solves
  | .mostPegs pegs =>
    refine fun k => ⟨fun h => Decidable.by_contra fun more => ?_,
      winnable_stuck (p := p.plain) ((won _ List.mem_cons_self).imp fun _ => And.left)⟩
    have ⟨game, h⟩ := winnable_stuck (p := p.plain) (b := pegs + 1) h (by omega)
    exact lost _ (pure_ok.1 posed).symm (fun _ => rfl) game h.solves
  | .longestSweep jumps =>
    refine fun k => ⟨fun h => Decidable.by_contra fun more => ?_,
      winnable_sweep ((won _ List.mem_cons_self).imp fun _ => And.left)⟩
    have ⟨game, h⟩ := winnable_sweep (b := jumps + 1) h (by omega)
    exact lost _ (pure_ok.1 posed).symm (fun _ => rfl) game h.solves
  | .winningJumps jumps =>
    refine fun j => ⟨fun ⟨rest, h⟩ => Decidable.by_contra fun unlisted => ?_, fun listed => ?_⟩
    · have ⟨q, posed, eq⟩ := map_ok.1 posed
      exact lost q eq.symm (fun _ => rfl) _
        (h.solves.given wf.pegs_nodup posed ⟨j, by simp [h.solves.first, unlisted], rfl⟩).1
    · have ⟨game, h, head⟩ := won _ (List.mem_map_of_mem listed)
      obtain ⟨rest, rfl⟩ := List.head?_eq_some_iff.1 (head j rfl)
      exact ⟨rest, h⟩

end Pegsat
