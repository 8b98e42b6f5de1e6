import Pegsat.Checker
import Verify.Read.File
import Verify.Theorem
/-! The command `pegsat-verify`, which runs the proved checker on a certificate file. -/
open Pegsat Verify

def usage : String := "\
Usage: pegsat-verify CERTIFICATE [--theorem NAME -o FILE.lean]

Checks a certificate of pegsat with a checker that is proved sound in Lean. It prints
the problem as it understood it, and last the statement that it verified.

  --theorem NAME -o FILE.lean   Also write the statement as the Lean theorem
                                Pegsat.Theorems.NAME, if the certificate is small

Exit status: 0 verified, 1 rejected, 2 bad usage or a file that cannot be read or
written, 3 a claim that is not covered, or a proof that cannot become a theorem."

/-- A run that fails ends with an exit status and a message. -/
abbrev Run := EIO (UInt32 × String)

def misused {α} (cause : String) : Run α := throw (2, s!"error: {cause}\n\n{usage}")

def attempt {α} (task : String) (action : IO α) : Run α :=
  action.toEIO fun error => (2, s!"error: cannot {task}: {(toString error).takeWhile (· != '\n')}")

/-- A reader that closes the pipe early still gets the exit status of the check. -/
def say (lines : List String) : Run Unit := attempt "write the output" do
  let out ← IO.getStdout
  try out.putStr ("\n".intercalate lines ++ "\n"); out.flush
  catch | .resourceVanished .. => pure () | error => throw error

def settle {α} (damage : Option String) : Check α → Run α
  | .ok value => pure value
  | .error (.rejected cause) => throw (1, s!"Rejected: {cause}{(damage.map (s!"; {·}")).getD ""}")
  | .error (.declined name) => throw (3, s!"Declined: this checker does not cover {name}")

/-- The file appears whole or not at all. -/
def writeWhole (path text : String) : IO Unit := do
  let draft := s!"{path}.{← IO.Process.getPID}.draft"
  try IO.FS.writeFile draft text; IO.FS.rename draft path
  catch error => discard (IO.FS.removeFile draft).toBaseIO; throw error

def verify (path : String) (theorem? : Option (String × String)) : Run Unit := do
  let bytes ← attempt s!"read {path}" (IO.FS.readBinFile path)
  let size := bytes.size
  let { certificate, damage } ← settle none (readFile bytes)
  say (describeProblem certificate.problem)
  settle damage (check certificate)
  if let some (name, output) := theorem? then
    if let some cause := beyondKernel? certificate size then
      throw (3, s!"Declined: the certificate is valid, but no theorem was written: {cause}. " ++
        "`pegsat solve --simplest` may find a smaller proof.")
    attempt s!"write {output}" (writeWhole output (theoremFile name certificate))
    say [s!"Wrote the theorem Pegsat.{theoremName name} to {output}"]
  say [s!"Verified: {describeStatement certificate.statement}"]

def run (path name output : Option String) : List String → Run Unit
  | "--help" :: _ | "-h" :: _ => say [usage]
  | "--theorem" :: value :: rest =>
    if name.isSome then misused "--theorem is given twice"
    else if isTheoremName value then run path value output rest
    else misused "a theorem's name is up to 40 letters, digits and underscores, and begins with a letter"
  | "-o" :: value :: rest =>
    if output.isSome then misused "-o is given twice"
    else if value.endsWith ".lean" then run path name value rest
    else misused "the file after -o must end in .lean"
  | argument :: rest =>
    if argument ∈ ["--theorem", "-o"] then misused s!"{argument} needs a value"
    else if argument.startsWith "-" then misused s!"unknown option {quoted argument}"
    else if path.isSome then misused "it checks one certificate at a time"
    else run argument name output rest
  | [] => match path, name, output with
    | none, _, _ => misused "no certificate is given"
    | some path, none, none => verify path none
    | some path, some name, some output => verify path (name, output)
    | _, _, _ => misused "--theorem and -o go together"

def main (arguments : List String) : IO UInt32 := do
  match ← (run none none none arguments).toBaseIO with
  | .ok () => return 0
  | .error (status, message) => discard (IO.eprintln message).toBaseIO; return status
