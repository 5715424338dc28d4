/** What a one-time code leads to. Neither the code nor the player's key can be read from it. */
export interface Transfer {
  /** Derived from the code. */
  id: string
  player: string
  /** The player's key and name. Null once it has expired and been swept. */
  sealed: string | null
  used: boolean
  expiresAt: number
}

export interface GithubLink {
  /** GitHub's number for the user, which outlasts a change of login. */
  account: string
  player: string
  sealed: string
}

/** The two records through which a player reaches another device. */
export interface LinkStore {
  /** False if the id is taken. */
  addTransfer(transfer: Transfer): Promise<boolean>
  findTransfer(id: string): Promise<Transfer | null>
  /** Marks it used and replaces its contents, unless it is used already. */
  spendTransfer(id: string, sealed: string, expiresAt: number): Promise<void>
  /** Empties those that expire by the first time, and deletes those that expire by the second. */
  expireTransfers(emptyBy: number, deleteBy: number): Promise<void>

  findGithubLink(account: string): Promise<GithubLink | null>
  /** False, with nothing changed, if the account is linked to any player but `replacing`. */
  saveGithubLink(link: GithubLink, replacing: string): Promise<boolean>

  /** Deletes the player's transfers and GitHub links. */
  dropLinksOf(player: string): Promise<void>
}
