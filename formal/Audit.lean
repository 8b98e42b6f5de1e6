import Lean
/-! The command `#audit`, which fails if a theorem of ours could rest on more than Lean's kernel. -/
open Lean Elab Command

def standardAxioms : List Name := [``propext, ``Classical.choice, ``Quot.sound]

/-- What is declared in the file in hand, and in the imported modules of the checker and the examples. -/
def ourDeclarations (env : Environment) : Array Name :=
  let modules := env.header.moduleNames.zip env.header.moduleData
  let ours := modules.filter fun (name, _) => name.getRoot ∈ [`Pegsat, `Examples]
  ours.flatMap (·.2.constNames) ++ env.constants.map₂.toArray.map (·.1)

elab "#audit" : command => do
  let env ← getEnv
  let declarations := ourDeclarations env
  for name in declarations do
    for used in ← collectAxioms name do
      if used ∉ standardAxioms then throwError "{name} rests on the axiom {used}"
    if (Compiler.getImplementedBy? env name).isSome || isExtern env name then
      throwError "{name} runs other code than its definition"
  logInfo m!"{declarations.size} declarations use only the standard axioms, and run as they are defined."
