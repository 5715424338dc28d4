import { lazy, Suspense } from 'react'
import { Redirect, Route, Switch, useLocation } from 'wouter'
import { HomePage } from '../home/home-page.tsx'
import { ErrorBoundary } from './error-boundary.tsx'
import { Navbar } from './navbar.tsx'
import { StorageNotice } from './storage-notice.tsx'
import './app.css'

const PlayPage = lazy(() => import('../play/play-page.tsx'))
const LeaderboardPage = lazy(() => import('../leaderboard/leaderboard-page.tsx'))

export function App() {
  const [path] = useLocation()
  return (
    <div className="app">
      <Navbar />
      <main key={path}>
        <StorageNotice />
        <ErrorBoundary>
          <Suspense>
            <Switch>
              <Route path="/" component={HomePage} />
              <Route path="/play" component={PlayPage} />
              <Route path="/leaderboard" component={LeaderboardPage} />
              <Redirect to="/" replace />
            </Switch>
          </Suspense>
        </ErrorBoundary>
      </main>
    </div>
  )
}
