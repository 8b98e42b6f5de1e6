//! A graph on the vertices 0, 1, 2 and so on.

use std::cmp::Reverse;

use itertools::Itertools;

#[derive(Clone, PartialEq)]
pub struct Graph {
    pub edges: Vec<[usize; 2]>,
    pub neighbours: Vec<Vec<usize>>,
}

/// A vertex, as a breadth-first search reaches it. The root is its own parent.
#[derive(Clone, Copy)]
pub struct Visit {
    pub vertex: usize,
    pub parent: usize,
    pub depth: usize,
}

impl Graph {
    pub fn new(size: usize, edges: Vec<[usize; 2]>) -> Self {
        let mut neighbours = vec![Vec::new(); size];
        for &[a, b] in &edges {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        Self { edges, neighbours }
    }

    pub fn size(&self) -> usize {
        self.neighbours.len()
    }

    /// The root's component, the nearest vertices first.
    pub fn search(&self, root: usize) -> Vec<Visit> {
        let mut visits = vec![Visit { vertex: root, parent: root, depth: 0 }];
        let (mut is_reached, mut done) = (vec![false; self.size()], 0);
        is_reached[root] = true;
        while let Some(&Visit { vertex: parent, depth, .. }) = visits.get(done) {
            for &vertex in &self.neighbours[parent] {
                if !std::mem::replace(&mut is_reached[vertex], true) {
                    visits.push(Visit { vertex, parent, depth: depth + 1 });
                }
            }
            done += 1;
        }
        visits
    }

    /// The sorted vertices of each, the largest first.
    pub fn components(&self) -> Vec<Vec<usize>> {
        let (mut components, mut is_placed) = (Vec::new(), vec![false; self.size()]);
        while let Some(root) = is_placed.iter().position(|&placed| !placed) {
            let members = self.search(root).iter().map(|it| it.vertex).sorted().collect_vec();
            members.iter().for_each(|&member| is_placed[member] = true);
            components.push(members);
        }
        components.sort_by_key(|members| Reverse(members.len()));
        components
    }

    /// The graph among the sorted `members`, which are numbered afresh.
    pub fn induced(&self, members: &[usize]) -> Self {
        let number = |vertex| members.binary_search(vertex).ok();
        let edges = self.edges.iter().filter_map(|[a, b]| Some([number(a)?, number(b)?]));
        Self::new(members.len(), edges.collect())
    }

    /// The number of edges between each two vertices of a connected graph.
    pub fn distances(&self) -> Vec<Vec<f64>> {
        let row = |root| {
            let mut row = vec![0.0; self.size()];
            self.search(root).iter().for_each(|visit| row[visit.vertex] = visit.depth as f64);
            row
        };
        (0..self.size()).map(row).collect()
    }

    /// The vertices of a connected graph, depth first. That follows a path or a cycle.
    pub fn tour(&self, root: usize) -> Vec<usize> {
        let (mut tour, mut pending) = (Vec::new(), vec![root]);
        let mut is_visited = vec![false; self.size()];
        while let Some(vertex) = pending.pop() {
            if !std::mem::replace(&mut is_visited[vertex], true) {
                tour.push(vertex);
                pending.extend(self.neighbours[vertex].iter().rev());
            }
        }
        tour
    }
}
