import { Link, useLocation } from 'wouter'
import { SyncStatus } from '../sync/sync-status.tsx'
import { Icon, type IconName } from '../ui/icon.tsx'

const LINKS: { href: string; label: string; icon: IconName }[] = [
  { href: '/', label: 'Home', icon: 'home' },
  { href: '/leaderboard', label: 'Leaderboard', icon: 'trophy' },
]

export function Navbar() {
  const [path] = useLocation()
  return (
    <>
      <header>
        <span className="brand">
          <img src="/icons/logo.svg" alt="" width={30} height={30} />
          Pocket Arcade
        </span>
        <SyncStatus />
      </header>
      <nav aria-label="Main">
        {LINKS.map(({ href, label, icon }) => (
          <Link key={href} href={href} aria-current={path === href ? 'page' : undefined}>
            <Icon name={icon} />
            {label}
          </Link>
        ))}
      </nav>
    </>
  )
}
