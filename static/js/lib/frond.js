/**
 * Gives the frond of templates/frond.html a leaf for each day, until it is full.
 * @param {ParentNode} root
 * @param {number} days
 */
export function growFrond(root, days) {
  const leaves = [...root.querySelectorAll(".frond g path")];
  const newest = Math.min(days, leaves.length) - 1;
  for (const [index, leaf] of leaves.entries()) {
    leaf.classList.toggle("grown", index < newest);
    leaf.classList.toggle("newest", index === newest);
  }
}
