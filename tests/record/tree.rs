//! A tree keeps what it is given, however tightly it is packed.

use happy_gomoku::unstable::game::{Colour, Point};
use happy_gomoku::unstable::record::{Move, NodeId, Tree};

#[test]
fn every_move_comes_back_and_leaves_the_links_alone() {
    let points = (0..26).flat_map(|x| (0..26).map(move |y| Some(Point::new(x, y))));
    let moves =
        points.chain([None]).flat_map(|point| Colour::BOTH.map(|colour| Move { colour, point }));
    let (mut tree, mut parent) = (Tree::default(), NodeId::ROOT);
    for played in moves.map(Some).chain([None]) {
        let (node, sibling) = (tree.add(parent, played), tree.add(parent, played));
        assert_eq!((tree.played(node), tree.parent(node)), (played, Some(parent)));
        assert!(tree.children(parent).eq([node, sibling]));
        tree.remove(sibling);
        assert_eq!((tree.played(node), tree.next_sibling(node)), (played, None));
        parent = node;
    }
}

#[test]
fn properties_keep_their_nodes_and_order_through_edits() {
    let mut tree = Tree::default();
    let nodes = [NodeId::ROOT, tree.add(NodeId::ROOT, None), tree.add(NodeId::ROOT, None)];
    for value in ["[1]", "2"] {
        for node in nodes.into_iter().rev() {
            ["C", "LB"].iter().for_each(|name| tree.properties.add(node, name, value));
        }
    }
    tree.properties.remove(nodes[1], "C");
    let values = |name| nodes.map(|node| tree.properties.values(node, name).collect::<String>());
    assert_eq!([values("C"), values("LB")], [["[1]2", "", "[1]2"], ["[1]2"; 3]]);
}
