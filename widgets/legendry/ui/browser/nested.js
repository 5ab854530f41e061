// A plain component inside another uses that one's bridge, so that it is sent and read only once.
export default { render: async (view) => void (await view.el.legendryBridge(view).shown) };
